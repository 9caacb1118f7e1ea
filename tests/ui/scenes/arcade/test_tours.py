import math
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations

import pygame
import pytest

from game.ai.catalogue import choose
from game.match import daily
from game.match.catalogue import ONLY_IN
from game.match.conditions import AT_MOST, Condition, Kind
from game.match.levels.autoplay import play_out
from game.match.levels.judging import Status, judge
from game.match.levels.referee import Referee
from game.match.seats import Seat
from game.match.session import Session
from game.storage.levels import OWN_FOLDER, quick_start, read_level, shipped_levels, tour
from game.storage.players.daily_tries import begin_try, finish_try, first_try
from game.storage.players.high_scores import daily_table, top_ten
from game.storage.players.progress import award, progress_of
from game.ui.art import maps
from game.ui.drawing.scale import GAP
from game.ui.games.catalogue import presenter_for
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Player
from game.ui.scenes.arcade import goal_strip
from game.ui.scenes.arcade.card import LevelCard
from game.ui.scenes.arcade.level_decoration import LevelDecoration
from game.ui.scenes.arcade.stops import STOP
from game.ui.scenes.arcade.tour import TourScene
from game.ui.scenes.arcade.verdict import VerdictScene
from game.ui.scenes.prize import PrizeScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.table import TableScene
from game.words import goals
from game.words.language import LANGUAGES
from tests.ui.table.stagehand import force, session_of

pytestmark = pytest.mark.usefixtures("brisk")

PUZZLE = """
format = 1
game = "elfer"
title = "{Mine}"
goal = { force = "G2", turns = 1 }
stars = { holds = 1, run = 2 }
[[opponents]]
name = "Otto"
habit = "hoarder"
[position]
hands = ["R17 G3 G1", "R18-20 G2"]
table = "R1-16 Y1-20 G4-20 B1-20"
"""
CASUAL = partial(choose, "casual")


@pytest.fixture
def puzzle(tmp_path):
    (tmp_path / "mine.toml").write_text(PUZZLE)
    return tmp_path / "mine.toml"


def make(driver, *moves):
    player = Player(driver)
    for move in moves:
        player.await_turn()
        player.make(move)
    return player.client


def await_verdict(driver):
    driver.until(lambda: isinstance(driver.app.stack.top, VerdictScene))
    driver.step(2)


def one_move_short(record, rounds=None):
    *earlier, last = record.rounds[:rounds]
    return replace(record, rounds=(*earlier, replace(last, moves=last.moves[:-1]))), last.moves[-1]


def finish(driver, record, rounds=None):
    short, last = one_move_short(record, rounds)
    driver.app.navigator.start_match(short)
    client = driver.scene(TableScene).client
    force(client, last)
    return client


def won_record(level, seat):
    records = (play_out(level, level.record(seat), CASUAL, seed) for seed in range(50))
    return next(record for record in records if judge(level, record).status is Status.WON)


def test_a_dropped_puzzle_ends_as_soon_as_it_is_won_and_leaves_nothing_to_continue(driver, puzzle):
    driver.post(pygame.DROPFILE, file=str(puzzle))
    driver.step()
    assert not driver.scene(TableScene).client.stage.dealing
    client = make(driver, "G3", "end")
    await_verdict(driver)
    assert not session_of(client).round_over
    assert progress_of(driver.app.home, "").stars(read_level(puzzle)) == 2
    assert not driver.app.home.matches.unfinished()


def test_a_lost_puzzle_says_why_and_is_tried_again_with_one_press(driver, puzzle):
    driver.app.navigator.open_file(puzzle)
    make(driver, "R17", "end")
    await_verdict(driver)
    assert (
        "Your turns are used up.",
        "  ·  ",
        "Extra stars count only with the goal.",
    ) in driver.app.canvas.texts
    assert not progress_of(driver.app.home, "").best
    driver.press(Action.CONFIRM)
    assert len(driver.scene(TableScene).client.view.history) == 0


def test_continue_brings_back_the_goal_without_the_file_and_undo_counts_back(driver, puzzle):
    driver.app.navigator.open_file(puzzle)
    match_id = make(driver, "G3").match_id
    puzzle.unlink()
    driver.app.navigator.to_title()
    driver.app.navigator.continue_match(match_id)
    driver.app.preferences.change(auto_end="never")
    client = make(driver, "R17")
    assert client.latest.level.progress.stars[2].reached == 2
    driver.click("undo")
    assert client.latest.level.progress.stars[2].reached == 1
    assert any("1/2" in text for text in driver.app.canvas.texts)


def test_stars_go_to_the_profile_with_the_winning_move_and_lead_on_to_the_next_level(driver):
    home, (first, second, third, *_) = driver.app.home, tour("elfer")
    profile = home.profiles.create("Kari")
    driver.app.preferences.change(profile=profile.id)
    finish(driver, won_record(first, Seat("Kari", profile=profile.id)))
    assert progress_of(home, profile.id).stars(first)
    assert not progress_of(home, "").best
    await_verdict(driver)
    driver.click("onward")
    driver.wait(1)
    assert driver.scene(PrizeScene).prize.owner.name == "Kari"
    driver.press(Action.BACK)
    driver.step(2)
    assert driver.scene(LevelCard).level == second
    driver.press(Action.BACK)
    driver.click("stop.4")
    driver.click("stop.3")
    assert driver.scene(LevelCard).level == third


def test_a_record_that_comes_decided_or_assisted_earns_nothing(driver):
    record = won_record(tour("vri")[0], Seat("Kari"))
    driver.app.navigator.start_match(record)
    await_verdict(driver)
    finish(driver, replace(record, assisted=True))
    await_verdict(driver)
    assert not progress_of(driver.app.home, "").best


def test_a_quick_table_is_free_play(driver):
    driver.app.navigator.play_level(quick_start("vri"))
    assert not isinstance(driver.scene(TableScene).decoration, LevelDecoration)


def test_rounds_in_between_show_the_usual_results(driver):
    level = daily.daily_level("vri", date(2027, 3, 15))
    finish(driver, play_out(level, level.record(Seat("Kari")), CASUAL, 0), rounds=1)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.step(2)
    driver.click("next-round")
    client = driver.scene(TableScene).client
    assert (client.view.round_number, client.latest.level.progress.status) == (2, Status.RUNNING)


def test_only_the_first_try_at_a_daily_deal_is_scored_against_the_expert(driver):
    day, home = date(2027, 3, 15), driver.app.home
    level = daily.daily_level("vri", day)
    first, second = (
        play_out(level, level.record(Seat("")), partial(choose, bot), 0) for bot in ("novice", "casual")
    )
    for record in (first, second):
        finish(driver, record)
        await_verdict(driver)
    assert any("practice" in text for text in driver.app.canvas.texts)
    lead = daily.score(first) - daily.total(daily.par_leads("vri", day))
    assert [entry.score for entry in top_ten(home, daily_table("vri"))] == [lead]


def test_a_daily_score_is_entered_although_the_player_did_not_wait_for_the_expert(driver):
    day, home = date(2027, 3, 15), driver.app.home
    level = daily.daily_level("vri", day)
    begin_try(home, "", level, "a")
    finish_try(home, "", level, 4)
    for _visit in range(2):
        driver.app.navigator.to_arcade()
        driver.settle()
    assert [entry.score for entry in top_ten(home, daily_table("vri"))] == [
        4 - daily.total(daily.par_leads("vri", day))
    ]


def test_a_first_try_that_was_left_is_continued_from_the_daily_card(driver):
    def open_daily():
        driver.app.navigator.to_arcade()
        driver.step()
        driver.click("daily.elfer")
        driver.click(f"day.{date.today()}")
        level = driver.scene(LevelCard).level
        driver.click("play")
        return level, driver.scene(TableScene).client.match_id

    level, match_id = open_daily()
    assert open_daily() == (level, match_id)
    assert first_try(driver.app.home, "", level).match_id == match_id


def test_a_bad_own_level_shows_its_cause_beside_one_that_plays(driver):
    folder = driver.app.home.folder / OWN_FOLDER
    folder.mkdir()
    (folder / "good.toml").write_text(PUZZLE)
    (folder / "bad.toml").write_text(PUZZLE.replace("title", "titel"))
    driver.app.navigator.to_arcade()
    driver.step()
    driver.click("own")
    texts = driver.app.canvas.texts
    assert {"bad.toml", "{Mine}"} < set(texts)
    assert any("'titel'" in text for text in texts)
    driver.click("level.0")
    driver.click("play")
    assert driver.scene(TableScene).decoration.level.id == "own/good"


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_the_last_level_of_a_finished_tour_is_reached_by_pad(driver, game):
    levels = tour(game)
    award(driver.app.home, "", levels[-1], 1)
    driver.app.navigator.to_tour(game)
    driver.step()
    driver.choose(f"stop.{len(levels)}", pad=0)
    assert driver.scene(LevelCard).level == levels[-1]


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_a_road_has_room_for_thirty_stops(driver, game):
    stops = [maps.road(driver.app.canvas.pack, game).at(index / 29) for index in range(30)]
    assert min(math.dist(*pair) for pair in combinations(stops, 2)) > STOP + 10
    assert all(STOP < x < maps.WIDTH - STOP and STOP < y < maps.HEIGHT - STOP for x, y in stops)


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_every_condition_has_words_of_its_own(game):
    level = tour(game)[0]
    rules = Session(level.record(Seat(""))).rules
    kinds = [kind for kind in Kind if ONLY_IN.get(kind, game) == game and kind is not Kind.GOAL]
    asked = [Condition(kind, 2, rules.cards[0]) for kind in kinds]
    asked += [Condition(kind, 0) for kind in kinds if kind in AT_MOST - {Kind.TURNS, Kind.PLACE}]
    assert len(set(goals.star_lines(replace(level, stars=asked), presenter_for(rules).words))) == len(asked)


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_the_referee_agrees_with_judging_the_whole_record(game):
    for level in (daily.daily_level(game, date(2027, 3, 15)), *tour(game)[:5]):
        record = play_out(level, level.record(Seat("")), CASUAL, 0)
        assert Referee(level, record).outcome == judge(level, record)


def test_a_level_can_be_started_again_or_left_for_the_map_from_the_pause_menu(driver):
    driver.app.navigator.play_level(tour("elfer")[0])
    driver.step()
    first = driver.scene(TableScene)
    for name in ("menu", "restart"):
        driver.click(name)
    assert driver.scene(TableScene) is not first
    assert len(driver.app.home.matches.unfinished()) == 1
    for name in ("menu", "leave"):
        driver.click(name)
    assert isinstance(driver.app.stack.top, TourScene)


@pytest.mark.parametrize("pack", ["retro", "large-print"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_goal_strip_of_every_level_is_whole(driver, language, pack):
    driver.app.preferences.change(language=language, pack=pack)
    driver.step()
    canvas = driver.app.canvas
    strip = canvas.box.inset(GAP)._replace(h=goal_strip.HEIGHT)
    for level in shipped_levels():
        session = Session.resume(level.record(Seat("Kari")))
        goal_strip.draw(canvas, strip, level, judge(level, session.record), presenter_for(session.rules))
    assert not canvas.clipped


def test_the_goal_strip_gives_way_to_a_hint(driver):
    driver.app.navigator.play_level(tour("vri")[0])
    Player(driver).await_turn()
    assert ("Win the game",) in driver.app.canvas.texts
    driver.press(Action.HINT)
    assert ("Win the game",) in driver.app.canvas.texts  # The first press only warns of the star.
    driver.press(Action.HINT)
    driver.step()
    assert ("Win the game",) not in driver.app.canvas.texts


def test_a_level_can_be_reviewed_from_its_verdict(driver):
    level = tour("vri")[0]
    driver.app.navigator.start_match(play_out(level, level.record(Seat("Kari")), CASUAL, 0))
    await_verdict(driver)
    driver.wait(0.4)
    driver.click("review")
    driver.scene(ReviewScene)
    driver.press(Action.BACK)
    driver.scene(VerdictScene)


def test_the_hands_of_the_elfer_raus_tour_grow_step_by_step():
    sessions = [Session.resume(level.record(Seat("Kari"))) for level in tour("elfer")[:3]]
    assert [session.rules.hand_size for session in sessions] == [5, 12, 20]


def test_nothing_tells_of_three_stars_before_they_are_counted_out(driver):
    driver.dt = 0.1
    driver.app.preferences.change(reduced_motion=False)
    level = tour("vri")[0]
    records = (play_out(level, level.record(Seat("")), CASUAL, seed) for seed in range(50))
    finish(driver, next(record for record in records if judge(level, record).star_count == 3))
    await_verdict(driver)
    texts = set(driver.app.canvas.texts)
    assert {"0", "18 more stars to the next prize"} <= texts and not {"All three stars!", "1/1"} & texts
    driver.press(Action.CONFIRM)
    assert not driver.scene(VerdictScene).counting
    assert {"All three stars!", "1/1", "3", "15 more stars to the next prize"} <= set(driver.app.canvas.texts)


def test_a_daily_score_is_added_up_beside_the_experts(driver):
    day = date(2027, 3, 15)
    level = daily.daily_level("vri", day)
    record = play_out(level, level.record(Seat("")), partial(choose, "novice"), 0)
    finish(driver, record)
    await_verdict(driver)
    own = [(theirs, you) for (you, *others), _places in Session.resume(record).results for theirs in others]
    experts = [lead for played in daily.par_leads("vri", day) for lead in played]
    sums = [text for text in driver.app.canvas.texts if " − " in text]
    assert sums == [f"{theirs} − {you}" for theirs, you in own + experts] and len(sums) == 12
