import pytest

from game.ai.cast import CAST
from game.match.rating import ladder
from game.match.record import Record
from game.match.rematch import rematch
from game.match.seats import Help, Seat, Sitting
from game.play.modes import Mode
from game.storage.players.coach_log import read_log
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import sit
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from tests.ui.table.stagehand import session_of

DEAL = 987654


def paused(driver, **fields):
    seats = (Seat("Kari"), Seat("Ola"), Seat("", "expert"))
    driver.app.navigator.start_match(Record("vri", seats, deal_number=DEAL, **fields))
    client = driver.scene(TableScene).client
    driver.step()
    driver.press(Action.MENU)
    return client


def test_seats_change_hands_and_the_change_is_saved(driver):
    client = paused(driver)
    for name in ("seats", "sitting.more", "level.1.more", "switch.0", "switch.2"):
        driver.click(name)
    assert [seat.control for seat in client.seats] == ["casual", "human", "human"]
    for name in ("switch.0", "switch.2", "done", "leave"):
        driver.click(name)
    driver.scene(TitleScene)
    saved = driver.app.home.matches.load(client.match_id)
    assert [seat.control for seat in saved.seats] == ["human", "human", "expert"]
    assert (saved.seats[1].help, saved.sitting) == (Help.FULL, Sitting.PEEK)


def test_another_character_takes_a_computers_seat(driver):
    client = paused(driver)
    rungs = ladder("vri")
    stronger = rungs[rungs.index(CAST["ingrid"]) + 1]
    for name in ("seats", "level.2.more"):
        driver.click(name)
    assert client.seats[2] == Seat(stronger.name, stronger.bot, stronger.id)


def test_a_classroom_offers_no_full_help(driver):
    paused(driver, classroom=True)
    driver.click("seats")
    assert not driver.control("level.0.more").enabled


def test_the_seats_of_a_level_are_fixed_and_the_deal_number_is_secret(driver, monkeypatch):
    monkeypatch.setattr(Mode, "informal", False)
    paused(driver)
    driver.step()
    assert "seats" not in driver.controls
    assert str(DEAL) not in str(driver.app.canvas.texts)
    driver.press(Action.MENU)
    driver.scene(TableScene)


def seated_profile(driver):
    profile = driver.app.home.profiles.create("Kari", "owl")
    driver.app.navigator.start_match(
        Record(
            "elfer",
            (profile.seat, Seat("", "novice")),
            {"rounds": 1, "layout": "junior"},
            deal_number=DEAL,
        ),
    )
    client = driver.scene(TableScene).client
    driver.step()
    driver.press(Action.MENU)
    driver.click("seats")
    return profile, client


def test_what_the_computer_plays_in_a_persons_seat_is_not_their_result(driver):
    profile, client = seated_profile(driver)
    driver.click("switch.0")
    assert any("Kari" in text and "statistics" in text for text in driver.app.canvas.texts)
    driver.click("done")
    driver.press(Action.MENU)
    driver.app.preferences.change(speed=300, reduced_motion=True)
    driver.until(lambda: client.view.winners is not None)
    driver.step()
    assert len(driver.app.home.matches.finished()) == 1
    assert not driver.app.home.profiles.statistics(profile.id).games


def test_a_seat_that_is_taken_back_at_once_keeps_its_profile(driver):
    profile, client = seated_profile(driver)
    for name in ("switch.0", "level.0.more", "switch.0"):
        driver.click(name)
    assert client.seats[0] == profile.seat


def switch_seat(driver, index):
    """And stays in the pause menu."""
    for name in ("seats", f"switch.{index}", "done"):
        driver.click(name)


@pytest.mark.parametrize("profile", ["", "p000000000001"])
def test_a_resumed_match_keeps_its_curtain_after_a_seat_was_handed_over(driver, profile):
    client = sit(driver, dealt(HAND, "H10", (Seat("Kari"), Seat("Ola", profile=profile)))).client
    driver.press(Action.MENU)
    switch_seat(driver, 1)
    driver.click("leave")
    driver.click("continue")
    resumed = driver.scene(TableScene).client
    assert resumed is not client
    assert (resumed.stage.near, resumed.curtained) == (None, 0)


def test_a_pupil_who_takes_the_seat_back_later_has_a_maths_log_but_no_result(driver):
    profiles = driver.app.home.profiles
    pupil = profiles.create("Kari")
    player = sit(driver, dealt(HAND, "H10", (pupil.seat, Seat("Otto", "novice"))))
    driver.press(Action.MENU)
    switch_seat(driver, 0)
    switch_seat(driver, 0)
    driver.click("resume")
    player.lay("D9")
    assert read_log(profiles, pupil.id)
    assert not player.client.seats[0].earns
    driver.app.navigator.start_match(rematch(session_of(player.client).record, same_deal=False))
    assert driver.scene(TableScene).client.seats[0].earns
