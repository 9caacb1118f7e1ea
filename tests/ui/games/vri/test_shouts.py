"""One card left, in both directions. In the published game seat 1 comes down to one card with move 9."""

from game.match.seats import Seat
from game.play import automatic
from game.ui.rehearsal.screens.table import sit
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
    driver.until(lambda: "You were caught, and drew 3 cards." in said(driver), seconds=2)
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
