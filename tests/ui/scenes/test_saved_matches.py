from dataclasses import replace

import pytest

from game.match.rematch import rematch
from game.match.seats import Seat
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.house import bare_match, visit
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.table import TableScene
from tests.ui.ear import Ear
from tests.ui.table.stagehand import session_of


def open_matches(driver, finished, count=1):
    record = bare_match("vri", 2, finished)
    for number in range(count):
        driver.app.home.matches.save(f"m{number:02}", record)
    visit(driver, driver.app.navigator.matches)
    return record


def test_an_unfinished_match_continues_with_one_press_and_keeps_its_deal_number_secret(driver):
    record = open_matches(driver, False)
    assert not [text for text in driver.app.canvas.texts if "Deal" in text]
    driver.press(Action.CONFIRM)
    client = driver.scene(TableScene).client
    assert (client.match_id, session_of(client).record.rounds) == ("m00", record.rounds)


def test_deleting_the_last_match_of_a_page_turns_back(driver):
    open_matches(driver, False, count=5)
    driver.click("page.more")
    driver.click("delete.0")
    driver.wait(0.4)
    driver.click("yes")
    assert [match.id for match in driver.app.home.matches.unfinished()] == [f"m0{n}" for n in range(4, 0, -1)]
    assert "continue.3" in driver.controls


def test_a_finished_match_is_reviewed_or_dealt_again(driver):
    record = open_matches(driver, True)
    driver.click("review.0")
    assert driver.scene(ReviewScene).replay.moves == record.rounds[0].moves
    driver.press(Action.BACK)
    driver.wait(0.4)
    driver.click("replay.0")
    again = session_of(driver.scene(TableScene).client).record
    assert (again.rounds[0].deal, again.rounds[0].moves, again.assisted) == (record.rounds[0].deal, (), True)


def handed_over_match():
    seats = (Seat("Kari", profile="kari").handed_to("casual"), Seat("Konrad", "master"))
    return replace(bare_match("vri", 2, True), seats=seats)


def test_the_list_names_each_level_and_a_seat_that_was_handed_over(driver):
    driver.app.home.matches.save("m", handed_over_match())
    visit(driver, driver.app.navigator.matches)
    assert [driver.app.canvas.texts.count(text) for text in ("Casual", "Master", "Handed over")] == [1, 1, 1]


@pytest.mark.parametrize("same_deal", [False, True])
def test_playing_again_gives_a_handed_over_seat_back(driver, same_deal):
    driver.app.navigator.start_match(rematch(handed_over_match(), same_deal))
    kari, konrad = driver.scene(TableScene).client.seats
    assert (kari.earns, kari.profile, konrad.control) == (True, "kari", "master")


def test_the_far_end_of_a_long_list_is_one_step_away(driver):
    open_matches(driver, True, count=17)
    driver.click("page.last")
    assert "5 of 5" in driver.app.canvas.texts and "review.1" not in driver.controls
    driver.reach("page")
    driver.press(Action.RIGHT)
    assert "1 of 5" in driver.app.canvas.texts


def test_a_match_that_has_gone_meanwhile_is_said_to_have(driver):
    open_matches(driver, True)
    driver.app.home.matches.delete("m00")
    driver.click("review.0")
    assert list(driver.app.banner.messages) == ["That match cannot be opened."]
    assert "new" in driver.controls


def test_a_deal_number_is_read_once_digit_by_digit_and_on_no_button(driver):
    driver.app.home.matches.save("m", replace(bare_match("vri", 2, True), deal_number=12_000_345))
    visit(driver, driver.app.navigator.matches)
    ear = Ear(driver)
    told = [line for line in ear.listen() + ear.press(Action.READ_SCREEN) if "Deal " in line]
    assert [line.partition("Deal number ")[2] for line in told] == ["one two zero zero zero three four five"]
