from dataclasses import replace

import pygame
import pytest

from game.match.seats import Sitting
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import family, sit
from tests.ui.games.vri.pupil import listen
from tests.ui.table.stagehand import moves_of


def test_it_ticks_when_low_and_then_ends_the_turn(driver):
    driver.app.preferences.change(speed=200)
    player, heard = sit(driver, dealt(HAND, "H10", hourglass=10)), listen(driver)
    driver.wait(9.8)
    assert moves_of(player) == ["draw"]
    driver.wait(0.3)
    assert moves_of(player) == ["draw", "timeout"]
    assert heard[:6] == ["tick"] * 5 + ["timeout"]
    driver.until(lambda: player.client.person_in_turn == 0)
    assert player.table.picker.timer.left == 10


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (lambda driver: driver.press(Action.MENU), lambda driver: driver.press(Action.BACK)),
        (lambda driver: driver.press(Action.HINT), lambda driver: driver.press(Action.BACK)),
        (
            lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
            lambda driver: driver.post(pygame.WINDOWFOCUSGAINED),
        ),
    ],
    ids=["pause", "coach", "focus"],
)
def test_it_stands_still_with_the_hand_hidden_and_lets_the_app_sleep(driver, stop, go_on):
    table = sit(driver, dealt(HAND, "H10", hourglass=10)).table
    timer = table.picker.timer
    stop(driver)
    driver.step()
    left = timer.left
    driver.settle()
    assert timer.left == left
    assert not any(sprite.card for sprite in table.client.stage.zones.hands[0])
    go_on(driver)
    driver.wait(1)
    assert all(sprite.card for sprite in table.client.stage.zones.hands[0])
    assert timer.left == pytest.approx(left - 1, abs=0.15)


def test_it_waits_for_the_curtain_and_for_a_drawn_card(driver):
    player = sit(driver, dealt(HAND, "H10", family(2), hourglass=10))
    timer = player.table.picker.timer
    driver.wait(1)
    assert timer.left == 10
    player.await_turn()
    driver.hold(Action.DRAW, True)
    left = timer.left
    driver.step(2)
    assert player.client.director.busy
    assert timer.left == left < 10


def test_a_turn_that_ran_out_has_its_whole_time_when_it_is_taken_back(driver):
    driver.app.preferences.change(speed=300, reduced_motion=True, take_back=True)
    player = sit(driver, dealt(HAND, "H10", hourglass=10))
    client, timer = player.client, player.table.picker.timer
    client.attempt(["draw"])
    driver.until(lambda: "timeout" in moves_of(player))
    client.undo()
    driver.wait(1)
    assert moves_of(player) == ["draw"]
    assert timer.left == pytest.approx(9, abs=0.15)


def test_an_undo_gives_no_time_back_and_takes_none_from_the_next_player(driver):
    record = replace(dealt(f"H3 {HAND}", "H10", family(2), hourglass=10), sitting=Sitting.OPEN)
    player = sit(driver, record)
    client, timer = player.client, player.table.picker.timer
    driver.until(lambda: timer.left < 8)
    own = timer.left
    client.attempt(["H3"])
    driver.until(lambda: timer.left < 5)
    client.undo()
    assert timer.left == own
    driver.step()
    client.attempt(["H3"])
    assert timer.left == 10


def test_leaving_and_continuing_gives_no_time_back(driver):
    sit(driver, dealt(HAND, "H10", hourglass=10))
    driver.wait(4)
    driver.press(Action.MENU)
    driver.click("leave")
    driver.wait(0.5)
    driver.click("continue")
    assert Player(driver).table.picker.timer.left == pytest.approx(6, abs=0.2)


def test_a_click_on_the_hidden_hand_puts_the_coach_away(driver):
    client = sit(driver, dealt(HAND, "H10", hourglass=10)).client
    driver.press(Action.HINT)
    driver.wait(0.5)
    driver.click(client.stage.layout.hand.centre)
    assert "coach" not in driver.controls
    assert client.view.hand
