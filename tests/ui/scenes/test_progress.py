from dataclasses import replace

import pytest

from game.lab.quick_play import play_on
from game.match.record import Record
from game.match.seats import Seat
from game.match.unlocks import Part
from game.storage.levels import tour
from game.storage.players.cabinet import credit
from game.storage.players.collection import choose, collect, collection_of
from game.storage.players.high_scores import RUSH, add_score
from game.storage.players.progress import award, progress_of
from game.storage.players.tutorials import mark_learnt
from game.ui.art import portraits
from game.ui.input.actions import Action
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.players.keeping import KeepingScene
from game.ui.scenes.prize import PrizeScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from game.ui.window import SMALLEST
from tests.ui.table.stagehand import force

#: The second seat wins it.
TWO = Record("vri", (Seat("Otto", "casual"), Seat("")), {}, deal_number=7)
LEVEL = tour("vri")[0]


def win(driver, record=TWO):
    *_, before, after = play_on(record)
    driver.app.navigator.start_match(before)
    force(driver.scene(TableScene).client, after.rounds[-1].moves[-1])
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.settle()


def click(driver, *names):
    for name in names:
        driver.wait(0.4)
        driver.click(name)


def type_name(driver, name):
    click(driver, "name")
    driver.type(name)
    driver.key("return", True)
    driver.key("return", False)


def back_in_use(driver):
    return driver.scene(TableScene).client.stage.kit.collection.chosen(Part.BACK)


def test_a_prize_waits_for_the_result_to_be_left_and_dresses_the_rematch(driver):
    win(driver)
    assert driver.scene(ResultsScene) and not driver.app.banner.messages
    click(driver, "rematch")
    assert driver.scene(PrizeScene).wrapped
    driver.press(Action.CONFIRM, pad=0)
    assert {"A prize for you!", "New card back: Harlequin"} <= set(driver.app.canvas.texts)
    driver.press(Action.CONFIRM, pad=0)
    assert back_in_use(driver) == "harlequin"


@pytest.mark.parametrize("has_profile", [True, False])
def test_a_prize_that_waited_when_the_game_was_quit_is_unwrapped_at_the_next_start(tmp_path, has_profile):
    with rehearsal(SMALLEST, 0.1, folder=tmp_path, reduced_motion=True) as driver:
        winner = driver.app.home.profiles.create("Kari").seat if has_profile else Seat("")
        win(driver, replace(TWO, seats=(TWO.seats[0], winner)))
    with rehearsal(SMALLEST, folder=tmp_path) as driver:
        driver.app.audio.open = lambda: None
        driver.app.start()
        prize = driver.scene(PrizeScene).prize
        assert (prize.unlock.design, prize.owner.profile) == ("harlequin", winner.profile)
    with rehearsal(SMALLEST, folder=tmp_path) as driver:
        driver.app.navigator.recall_prizes()
        assert driver.scene(TitleScene)


def test_a_prize_that_is_skipped_is_kept_and_with_reduced_motion_nothing_moves(driver):
    driver.app.preferences.change(reduced_motion=True)
    win(driver)
    click(driver, "rematch")
    prize = driver.scene(PrizeScene)
    assert not prize.wrapped and not prize.update(0)
    driver.press(Action.BACK)
    assert (back_in_use(driver), collection_of(driver.app.home, "").earned) == ("", ("harlequin",))


@pytest.mark.parametrize("has_profile", [True, False])
def test_at_a_shared_table_the_winner_is_named_and_their_prize_is_dealt(driver, has_profile):
    home = driver.app.home
    host = home.profiles.create("Ola")
    driver.app.preferences.change(profile=host.id)
    add_score(home, RUSH, host.id, 1200)
    credit(home, host.id)
    collect(home, host.id)
    choose(home, host.id, Part.BACK, "atomic")
    seats = (host.seat, home.profiles.create("Kari").seat) if has_profile else (Seat("Per"), Seat("Kari"))
    win(driver, replace(TWO, seats=seats))
    assert driver.app.stack.scenes[0].client.stage.kit.collection.back == "atomic"
    click(driver, "rematch")
    assert "A prize for Kari!" in driver.app.canvas.texts
    click(driver, "use")
    assert (back_in_use(driver), collection_of(home, host.id).back) == ("harlequin", "atomic")


def test_a_guest_is_asked_for_a_name_once_on_leaving_and_can_come_back_to_it(driver):
    home = driver.app.home
    win(driver)
    click(driver, "leave", "later")
    driver.scene(KeepingScene)
    driver.press(Action.BACK)
    win(driver)
    click(driver, "leave")
    driver.scene(TitleScene)
    click(driver, "arcade", "keep")
    type_name(driver, "Kari")
    click(driver, "done")
    (kari,) = home.profiles.all()
    assert (home.settings.profile, kari.name) == (kari.id, "Kari") and "keep" not in driver.controls
    assert home.profiles.statistics(kari.id).games["vri"].matches_won == 2


def test_the_first_player_is_offered_the_stars_and_may_take_them_later(driver):
    home = driver.app.home
    award(home, "", LEVEL, 3)
    click(driver, "players", "add")
    type_name(driver, "Kari")
    click(driver, "save")
    assert "3 stars" in driver.app.canvas.texts
    click(driver, "not-now")
    assert progress_of(home, "").stars(LEVEL) == 3
    click(driver, "inherit", "bring", "done")
    assert progress_of(home, home.profiles.all()[0].id).stars(LEVEL) == 3 and "inherit" not in driver.controls


def test_a_first_player_made_in_set_up_gets_the_same_offer(driver):
    home = driver.app.home
    award(home, "", LEVEL, 3)
    click(driver, "new", "seat.0")
    type_name(driver, "Kari")
    click(driver, "remember", "bring")
    assert home.settings.profile and progress_of(home, home.settings.profile).stars(LEVEL) == 3


def test_a_finished_tutorial_is_urged_no_more(driver):
    navigator = driver.app.navigator
    mark_learnt(driver.app.home, "", "elfer")
    for go, urged in ((navigator.to_title, ["learn.vri"]), (navigator.to_arcade, ["tonight"])):
        go()
        driver.step()
        assert [name for name, control in driver.controls.items() if control.default] == urged
    assert {"Tutorial done", "Travel on"} <= set(driver.app.canvas.texts)
    mark_learnt(driver.app.home, "", "vri")
    navigator.to_title()
    driver.step()
    assert "New here?" not in driver.app.canvas.texts


def test_a_prize_comes_before_the_podium_and_nothing_follows_good_night(driver):
    win(driver, replace(TWO, seats=(Seat("Per"), Seat("Kari"))))
    click(driver, "end-evening", "later")
    driver.settle()
    click(driver, "leave")
    assert [type(scene) for scene in driver.app.stack.scenes] == [TitleScene]


def test_a_design_that_the_table_wears_is_not_offered_for_use(driver):
    ola, kari = (driver.app.home.profiles.create(name).seat for name in ("Ola", "Kari"))
    win(driver, replace(TWO, seats=(ola, kari)))
    click(driver, "rematch", "use")
    win(driver, replace(TWO, seats=(kari, ola)))
    click(driver, "rematch")
    driver.settle()
    assert {"A prize for Ola!", "Now yours too: Harlequin"} <= set(driver.app.canvas.texts)
    assert list(driver.controls) == ["done"]


def test_a_way_out_costs_one_prize_and_one_question(driver, monkeypatch):
    monkeypatch.setattr("game.storage.players.cabinet.Cabinet.reached", lambda *_: 20)
    win(driver)
    click(driver, "leave", "later")
    type_name(driver, "Kari")
    assert driver.scene(TitleScene) and driver.app.home.settings.profile
    driver.wait(0.5)
    assert "It is all yours, Kari!" in driver.app.canvas.texts


def test_a_prizes_happy_portrait_is_rendered_under_the_lid(driver, monkeypatch):
    win(driver)
    moods, portrait = [], portraits.portrait
    monkeypatch.setattr(portraits, "portrait", lambda *given: moods.append(given[2]) or portrait(*given))
    driver.click("rematch")
    driver.until(lambda: "happy" in moods)
    assert driver.scene(PrizeScene).wrapped
