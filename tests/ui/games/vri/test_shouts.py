"""One card left, in both directions. In the published game seat 1 comes down to one card with move 9."""

from dataclasses import replace

import pygame
import pytest

from game.match.seats import Help, Seat, Sitting
from game.play import automatic
from game.rules.vri.state import Caught
from game.ui.input.actions import Action, Press
from game.ui.rehearsal.screens.moments import set_position
from game.ui.rehearsal.screens.table import family, sit
from tests.ui.table.stagehand import moves_of, said, vri_example

PERSON_SECOND = (Seat("Otto", "casual"), Seat("Kari"))
PERSON_FIRST = (Seat("Kari"), Seat("Otto", "novice"))


def test_a_call_after_the_play_is_in_time(driver):
    player = sit(driver, vri_example(8, PERSON_SECOND))
    player.lay("SA", "D2")
    driver.wait(2.5)
    driver.click("call")
    assert moves_of(player)[8:] == ["SA,D2", "call"]


def test_a_call_ahead_is_recorded_right_after_the_play(driver):
    player = sit(driver, vri_example(8, PERSON_SECOND))
    driver.click("call")
    assert len(moves_of(player)) == 8
    player.lay("SA", "D2")
    assert moves_of(player)[8:] == ["SA,D2", "call"]


def test_the_computer_catches_after_three_seconds_at_any_speed(driver, monkeypatch):
    monkeypatch.setattr(automatic, "notices", lambda bot, seed: True)
    driver.app.preferences.change(speed=300)
    player = sit(driver, vri_example(8, PERSON_SECOND))
    player.lay("SA", "D2")
    driver.wait(2.9)
    assert moves_of(player)[8:] == ["SA,D2"]
    driver.until(lambda: "Otto caught you. Penalty: 3 cards." in said(driver), seconds=2)
    assert player.client.view.counts[1] == 4


def test_a_person_catches_the_computer(driver):
    player = sit(driver, vri_example(9, PERSON_FIRST))
    driver.click("catch")
    assert player.client.view.counts[1] == 4
    assert "catch" not in driver.controls


def test_a_computer_that_remembers_calls_at_once(driver, monkeypatch):
    monkeypatch.setattr(automatic, "remembers_call", lambda bot, seed: True)
    monkeypatch.setattr(automatic, "choose", lambda *_: "SA,D2")
    player = sit(driver, vri_example(8, PERSON_FIRST))
    driver.until(lambda: len(moves_of(player)) > 8)
    assert moves_of(player)[8:] == ["SA,D2", "call"]


def after(moves, seats):
    """The second seat has come down to one card."""
    return set_position("vri", ("H3 S2 S3 D9", "H5 S9", "C2 C3 C4"), "H9", moves, seats)


@pytest.mark.parametrize("seats", [family(2), family(3), PERSON_FIRST], ids=["two", "three", "alone"])
def test_the_screen_is_the_same_whether_or_not_the_call_was_forgotten(driver, seats):
    pictures = []
    for moves in ("H3 H5", "H3 H5 call"):
        sit(driver, after(moves, seats))
        driver.wait(0.6)
        assert "catch" in driver.controls
        pictures.append(pygame.image.tobytes(driver.app.window.surface, "RGB"))
    assert len(set(pictures)) == 1


@pytest.mark.parametrize(("help", "reminded"), [(Help.SOME, True), (Help.NONE, False)])
def test_a_person_alone_is_reminded_only_with_help(driver, help, reminded):
    sit(driver, after("H3 H5", (Seat("Otto", "casual"), Seat("Kari", help=help))))
    assert ("Quick, call" in said(driver)) == reminded


@pytest.mark.parametrize(("pad", "told"), [(2, "Zoë caught Bjørn."), (None, "Bjørn was caught.")])
def test_a_persons_own_pad_names_them_and_the_shared_key_names_nobody(driver, pad, told):
    driver.app.preferences.change(pad_per_player=True)
    sit(driver, after("H3 H5", family(3)))
    driver.app.stack.top.on_press(Press(Action.CATCH, pad=pad))
    driver.app.form.on_action(Action.CATCH, True)
    driver.wait(1.2)
    assert f"Bjørn laid   ·  {told} Penalty: 3 cards." in said(driver)


def test_a_plate_can_be_reached_by_keys_to_catch(driver):
    player = sit(driver, after("H3 H5", family(3)))
    driver.choose("catch.0")
    assert player.client.latest.events[0] == Caught(1, by=0)


def test_the_plate_beside_an_open_hand_catches(driver):
    player = sit(driver, after("H3 H5", family(3)))
    player.await_turn()
    driver.click(player.client.stage.layout.own_plate.centre)
    assert player.client.latest.events[0] == Caught(1, by=2)


def test_the_culprits_plate_says_which_to_press(driver):
    player = sit(driver, after("H3 H5", family(3)))
    driver.click(player.client.stage.plate_of(1).centre)
    driver.wait(0.3)
    assert "Press your own plate!" in said(driver)
    assert moves_of(player) == ["H3", "H5"]


@pytest.mark.parametrize("moves", ["H3 H5 draw", "H3 H5 call draw"])
def test_catching_is_offered_only_until_the_next_move(driver, moves):
    sit(driver, after(moves, family(3)))
    assert not [name for name in driver.controls if name.startswith("catch")]


def test_among_several_each_call_has_a_name_and_the_key_is_for_the_open_hand(driver):
    player = sit(driver, replace(after("H3 H5", family(3)), sitting=Sitting.PASS))
    assert driver.control("call").label == "Bjørn calls “One left!”"
    player.await_turn()
    assert driver.control("call").label == "Zoë calls “One left!”"
    driver.press(Action.CALL)
    assert (moves_of(player), player.client.latest.called_ahead) == (["H3", "H5"], True)
    driver.click("call.other")
    assert moves_of(player) == ["H3", "H5", "call"]
