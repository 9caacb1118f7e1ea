import math

import pygame
import pytest

from game.match.own_deck import NAMES, own_card
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens.coach import LONG_DECK, dealt
from game.ui.rehearsal.screens.table import SOLO, sit
from tests.ui.table.stagehand import moves_of, session_of

TWO_SUITS = tuple(own_card(name, f"{index + 1}/26") for index, name in enumerate(NAMES[:26]))


@pytest.fixture
def player(driver):
    player = sit(driver, dealt("H8", "S2"))
    player.lay("H8")
    return player


def rim(driver, degrees):
    box = driver.control("wheel").box
    return tuple(pygame.Vector2(0, -box.w * 0.4).rotate(degrees) + box.centre)


def turn_by_hand(driver, degrees, step):
    driver.hover(rim(driver, 0))
    driver.mouse(rim(driver, 0), True)
    for bearing in range(step, degrees + 1, step):
        driver.hover(rim(driver, bearing))


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYBOARD])
@pytest.mark.parametrize(
    ("options", "segments"),
    [
        ({"deck": TWO_SUITS}, 2),
        ({"per_mille": False}, 3),
        ({"deck": (*LONG_DECK, own_card("H8", "1")), "eight_suits": True}, 7),
        ({"eight_suits": True}, 8),
    ],
)
def test_the_last_suit_of_any_wheel_can_be_chosen(driver, manner, options, segments):
    suits = sit(driver, dealt("H8", "H2", SOLO[:2], **options)).client.rules.tables.suits
    assert len(suits) == segments
    player, wanted = Player(driver, manner), suits[0 if segments == 2 else -1]
    player.make(f"H8>{wanted}")
    assert player.client.view.suit == wanted


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_stays_where_the_hand_turns_it(driver, player, reduced_motion):
    driver.app.preferences.change(reduced_motion=reduced_motion)
    turn_by_hand(driver, 100, 10)
    driver.wait(0.3)
    driver.mouse(rim(driver, 100), False)
    driver.settle()
    assert moves_of(player) == ["draw"]
    driver.click("twist")
    assert moves_of(player)[1] == "H8>C"


def test_a_flick_spins_it_and_decides_nothing(driver, player):
    wheel = player.client.stage.presenter.wheel
    turn_by_hand(driver, 120, 40)
    driver.mouse(rim(driver, 120), False)
    driver.press(Action.CONFIRM)
    assert wheel.speed > 1
    driver.settle()
    assert wheel.degrees > 135
    assert math.remainder(wheel.degrees, 90) == pytest.approx(0, abs=0.01)
    assert moves_of(player) == ["draw"]


def test_a_second_click_on_a_suit_twists(driver, player):
    driver.click(rim(driver, 90))
    driver.settle()
    assert moves_of(player) == ["draw"]
    driver.click(rim(driver, 0))
    assert moves_of(player)[1] == "H8>H"


def test_cancelling_in_mid_drag_puts_the_wheel_and_the_eight_back(driver, player):
    turn_by_hand(driver, 180, 30)
    driver.press(Action.BACK)
    driver.settle()
    assert (player.client.stage.presenter.wheel.segment, player.table.picker.picked) == (0, ())
    assert moves_of(player) == ["draw"]


def test_a_deck_without_eights_and_with_long_values_plays_to_the_end(driver):
    driver.app.preferences.change(reduced_motion=True, speed=200)
    player = sit(driver, dealt("SA", "S2", SOLO[:2], LONG_DECK, classroom=True))
    player.play_round()
    assert session_of(player.client).round_over
    assert not driver.app.canvas.clipped
