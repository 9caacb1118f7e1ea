import pygame
import pytest

from game.match.catalogue import TITLES
from game.match.presets import with_deck
from game.match.record import Record
from game.match.seats import LONGEST_NAME, Seat
from game.storage.decks import read_deck
from game.storage.players.high_scores import RUSH, top_ten
from game.ui import cast
from game.ui.art import portraits
from game.ui.drawing.box import Box
from game.ui.drawing.scale import GAP_M
from game.ui.input.actions import Action
from game.ui.rehearsal.offers import decline_offers
from game.ui.rehearsal.screens.evening import SCREENS, blocked, finish
from game.ui.rehearsal.screens.rush import opened, take_turn
from game.ui.rehearsal.screens.table import SOLO, family
from game.ui.scenes.results import scores
from game.ui.scenes.results.evening import EveningScene
from game.ui.scenes.results.recap import draw_recap
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from tests.paths import DATA
from tests.ui.table.stagehand import said, session_of

NAMES = ["Kari", "Ola", "Mia", "Per"]


def table(driver):
    return session_of(driver.scene(TableScene).client).record


def names(seats):
    return [seat.name for seat in seats]


def test_a_new_family_of_four_is_dealt_in_at_most_eight_actions(driver, monkeypatch):
    actions, post = [], driver.post

    def counting(kind, **fields):
        is_letter = kind == pygame.KEYDOWN and fields["unicode"].isalpha()
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and not is_letter:
            actions.append(kind)
        post(kind, **fields)

    monkeypatch.setattr(driver, "post", counting)
    driver.click("new")
    driver.click("people.4")
    for name in NAMES:
        driver.step()
        driver.type(name)
        driver.press(Action.CONFIRM)
    driver.press(Action.CONFIRM)
    assert [(seat.name, seat.is_human) for seat in table(driver).seats] == [(name, True) for name in NAMES]
    assert len(actions) == 7


def test_a_saved_players_name_seats_them_and_cancel_leaves_guests(driver):
    ola = driver.app.home.profiles.create("Ola", "owl")
    driver.click("new")
    driver.click("people.3")
    driver.step()
    driver.type("ola")
    driver.click("done")
    driver.click("cancel")
    seats = driver.scene(SetupScene).draft.seats
    assert (names(seats), seats[0].profile) == (["Ola", "Guest 2", "Guest 3"], ola.id)


@pytest.mark.parametrize("waiting", [False, True])
def test_the_last_table_is_one_press_from_the_title(driver, waiting):
    last = Record("vri", family(3), {"pairs": "all"})
    driver.app.preferences.change(last_tables={"vri": last})
    if waiting:
        driver.app.navigator.start_match(Record("elfer", SOLO))
    driver.app.navigator.to_title()
    driver.step()
    assert ("continue" in driver.controls) == waiting
    driver.click("again")
    assert (table(driver).options["pairs"], names(table(driver).seats)) == ("all", names(last.seats))


def test_six_go_on_to_the_other_game_and_end_the_evening_on_a_podium(driver):
    driver.app.preferences.change(reduced_motion=True)
    finish(driver, "elfer", family(6))
    driver.settle()
    assert "This evening" in said(driver) and "end-evening" in driver.controls
    assert "A point for every player left behind in a match." in said(driver)
    driver.click("switch.vri")
    decline_offers(driver)
    assert (table(driver).game, names(table(driver).seats)) == ("vri", names(family(6)))
    finish(driver, "vri", family(6), decks="blue+yellow")
    driver.settle()
    driver.choose("end-evening", pad=0)
    driver.settle()
    assert "Kari wins the evening!" in said(driver) and "10 points" in said(driver)
    texts = [text for text in driver.app.canvas.texts if text in ("Elfer Raus", "Vri Åtter", "Kari")]
    assert texts[:4] == ["Elfer Raus", "Kari", "Vri Åtter", "Kari"]
    driver.press(Action.CONFIRM, pad=0)
    decline_offers(driver)
    assert driver.scene(TitleScene) and driver.app.home.evening.matches() == ()


def test_the_ceremony_comes_by_itself_and_one_press_in_the_middle_of_it_deals_again(driver):
    finish(driver, "elfer", family(2), layout="junior")
    driver.until(lambda: "This evening" in said(driver))
    assert driver.awake
    driver.press(Action.CONFIRM)
    decline_offers(driver)
    assert not table(driver).rounds[0].moves


def test_a_first_win_has_its_own_ceremony_and_the_second_has_not(driver):
    for first in (True, False):
        finish(driver, "elfer", (SOLO[0], Seat("", "master")), layout="junior")
        driver.settle()
        assert ("You have beaten the master!" in said(driver)) == first
        assert ("end-evening" in driver.controls) != first
        driver.click("rematch")
        decline_offers(driver)


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_blocked_round_says_why_it_was_won(driver, rounds):
    blocked(rounds, driver)
    assert "wins the round with the fewest cards." in said(driver)


def test_rush_goes_round_the_people_of_the_last_table(driver):
    driver.app.preferences.change(last_tables={"elfer": Record("elfer", family(2))})
    scene = opened(driver)
    driver.click("turns")
    driver.click("start")
    assert "Over to Kari!" in said(driver)
    take_turn(driver, 2)
    first = scene.rush.turns
    assert "Over to Bjørn!" in said(driver) and f"The score to beat: {scene.rush.score}" in said(driver)
    take_turn(driver, 4)
    assert [turn.target for turn in scene.rush.turns[:2]] == [turn.target for turn in first]
    assert "Bjørn wins the Rush!" in said(driver)
    assert top_ten(driver.app.home, RUSH) == []
    driver.click("again")
    assert "Over to Bjørn!" in said(driver)


def test_guests_are_numbered_by_seat_and_no_computer_takes_a_persons_name():
    seats = cast.filled([Seat("Otto"), Seat("", "casual"), Seat("")])
    assert names(seats) == ["Otto", "Greta", "Guest 3"]
    assert names(map(cast.unlabelled, seats)) == ["Otto", "", ""]


def test_a_deck_without_matches_is_warned_of_with_the_way_out(driver):
    driver.app.navigator.setup("vri")
    draft = driver.scene(SetupScene).draft
    driver.settle()
    assert "as long as usual" not in said(driver)
    draft.change(with_deck(draft.table, read_deck(DATA / "no-matches.csv")))
    driver.settle()
    assert "as long as usual. Allow pairs under Details." in said(driver)


@pytest.mark.parametrize("name", ["Margarethe", "W" * LONGEST_NAME])
def test_a_long_name_keeps_its_distance_from_the_next_column(driver, monkeypatch, name):
    taken, write = {}, scores.write
    monkeypatch.setattr(scores, "write", lambda *given: taken.update({given[1]: write(*given)}))
    finish(driver, "elfer", (Seat(name), Seat("Ola")), layout="junior")
    driver.settle()
    assert taken["Out!"].x - taken[name].right >= GAP_M


@pytest.mark.parametrize("pad", [None, 0])
def test_every_page_of_a_first_win_is_one_press_away(driver, pad):
    finish(driver, "elfer", (SOLO[0], Seat("", "master")), layout="junior")
    marks = {"scores": "Out!", "first-win": "You have beaten the master!", "awards": "This evening"}
    for page in (*marks, "first-win", "scores", "scores"):
        driver.settle()
        assert {"First win", "Scores", "Awards"} <= set(driver.app.canvas.texts)
        driver.click(f"page.{page}") if pad is None else driver.choose(f"page.{page}", pad=pad)
        driver.settle()
        assert [name for name, mark in marks.items() if mark in said(driver)] == [page]


def test_a_long_evenings_recap_has_its_last_matches(driver):
    SCREENS["ceremony-long-evening"](driver)
    assert {"5 earlier matches", "6", "12"} <= set(driver.app.canvas.texts)


def test_a_matchs_number_stands_by_its_game_and_not_by_its_winner(driver, monkeypatch):
    SCREENS["ceremony-long-evening"](driver)
    match, lefts = driver.scene(EveningScene)._matches[-1], {}
    monkeypatch.setattr(driver.app.canvas, "text", lambda text, box, *_: lefts.update({text: box.x}))
    draw_recap(driver.app.canvas, Box(0, 0, 400, 200), [match])
    winners = " & ".join(one.name for one in match.finishers if one.place == 1)
    assert lefts["1"] < lefts[TITLES[match.game]] < lefts[winners]


def test_a_hurried_fanfare_still_waits_for_the_first_wins_portraits(driver, monkeypatch):
    finish(driver, "elfer", (SOLO[0], Seat("", "master")), layout="junior")
    driver.until(lambda: driver.app.stack.printed)
    moods, portrait = [], portraits.portrait
    monkeypatch.setattr(portraits, "portrait", lambda *given: moods.append(given[2]) or portrait(*given))
    driver.press(Action.BACK)
    driver.until(lambda: "rematch" in driver.controls)
    assert {"thinking", "calm", "happy", "worried"} <= set(moods)


def test_no_page_of_a_first_win_renders_a_portrait_when_it_is_due(driver, monkeypatch):
    monkeypatch.setattr(driver.app.canvas._cache, "_most_pixels", 0)
    finish(driver, "elfer", (SOLO[0], Seat("", "master")), layout="junior")
    driver.wait(0.5)
    assert not driver.controls
    driver.settle()
    late, portrait = [], portraits.portrait
    monkeypatch.setattr(portraits, "portrait", lambda *given: late.append(given[1:]) or portrait(*given))
    for page in ("awards", "scores", "first-win"):
        driver.settle()
        driver.click(f"page.{page}")
    assert late == []
