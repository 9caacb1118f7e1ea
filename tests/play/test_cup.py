"""Every way to end a fixture, and every way to try to get out of one."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from game.match import session
from game.match.cup.draw import fixture_table, season_in
from game.match.seats import HUMAN
from game.play.cup import claim_fixture, close_season, present_season
from game.play.messages import Stake
from game.play.requests import NextRound, Reseat
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.players.cup import CUP, Cup, cup_figures, seasons_of
from game.storage.players.guest import move_to
from game.storage.players.ratings import Stage, ratings_of
from tests.match.test_cup import played
from tests.paths import DATA
from tests.play.clients import ANN, Client, truth
from tests.play.test_evening import won_by_first_seat
from tests.play.test_wager import await_turn, opener


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(session, "fresh_deal_number", lambda: 1)


@pytest.fixture
def other(home, tmp_path):
    """A second copy of the game."""
    other = Home(tmp_path)
    yield other
    other.close()


def season(home, profile=""):
    home.flush()
    return seasons_of(home, profile, "vri")[-1]


def dealt(home):
    return opener(home).fixture("vri", ANN).runner


def left(home):
    runner = dealt(home)
    runner.close()
    home.flush()
    return runner.match_id


def saved_as_won(home, match_id, **changes):
    """As a kill leaves it, between the save of the last move and the credit."""
    won = won_by_first_seat("vri", home.matches.load(match_id).seats)
    home.matches.save(match_id, replace(won, **changes))
    home.matches.release(match_id)


def test_a_fixture_is_an_ordinary_rated_match_without_help(home):
    home.change_settings(take_back=True)
    runner = dealt(home)
    ann, record = Client(runner), truth(runner)
    await_turn(runner, ann)
    assert record.level is None and record.options == {**season(home).house_rules, "rounds": 1}
    assert ann.latest.terms.stake is Stake.DEALT and not ann.latest.offers.hints
    assert ann.refusal(Reseat(1, replace(record.seats[1], control=HUMAN)))
    while ann.view.winners is None:
        ann.ask(NextRound()) if ann.view.turn is None else ann.play(ann.choice())
        await_turn(runner, ann)
        assert not ann.latest.offers.undo or ann.view.history[-1][0] == 0
    lead = (0 in ann.view.winners) - (1 in ann.view.winners)
    entry = ratings_of(home, "").entry("vri", runner.match_id)
    assert (season(home).leads, entry.stage, entry.duels[0].lead) == ((lead,), Stage.OVER, lead)


def test_a_fixture_that_is_left_goes_on_with_the_same_cards(home):
    match_id = left(home)
    assert opener(home).resume(match_id).season == season(home)
    assert dealt(home).match_id == match_id and len(home.matches.unfinished()) == 1


def test_a_deleted_fixture_is_lost(home):
    home.matches.delete(left(home))
    assert season(home).leads == (-1,)


@pytest.mark.parametrize(("changes", "lead"), [({}, 1), ({"assisted": True}, -1)])
def test_a_match_that_ended_unseen_is_credited_once(home, changes, lead):
    match_id = left(home)
    saved_as_won(home, match_id, **changes)
    assert season(home).leads == season(home).leads == (lead,)
    home.matches.erase_history()
    assert season(home).leads == (lead,)


def test_an_old_save_of_a_credited_fixture_is_free_play(home):
    match_id = left(home)
    record = home.matches.load(match_id)
    saved_as_won(home, match_id)
    assert season(home).leads == (1,)
    home.matches.save(match_id, record)
    assert opener(home).resume(match_id).season is None


def test_a_second_copy_can_neither_play_nor_forfeit_the_open_fixture(home, other):
    runner = dealt(home)
    for attempt in (lambda: dealt(other), lambda: opener(other).resume(runner.match_id)):
        with pytest.raises(BadInput, match="another copy"):
            attempt()
    assert season(other).running == runner.match_id
    runner.close()
    home.flush()
    assert dealt(other).match_id == runner.match_id


def test_of_two_copies_that_deal_one_day_the_later_gives_way(home, other):
    seen = present_season(other, "", "vri", Random(2))
    other.flush()
    first = dealt(home)
    record = session.Session.resume(fixture_table("vri", seen, 0, ANN)).record
    assert not claim_fixture(other, record, seen, "late")
    assert season(other).running == first.match_id and other.matches.load("late") is None


def test_a_kill_after_any_write_of_the_deal_loses_no_fixture(home, tmp_path, tmp_path_factory, monkeypatch):
    flush, copies = home.flush, []

    def copy():
        flush()
        target = tmp_path_factory.mktemp("killed")
        copies.append(shutil.copytree(tmp_path, target / "home", ignore=shutil.ignore_patterns("*.lock")))

    monkeypatch.setattr(home, "flush", copy)
    dealt(home)
    assert len(copies) == 2
    for folder in copies:
        revived = Home(folder)
        assert season(revived).leads == ()
        revived.close()


def test_the_guests_season_goes_on_under_their_name(home):
    match_id, kari = left(home), home.profiles.create("Kari")
    assert move_to(home, kari) and not seasons_of(home, "", "vri")
    assert opener(home).resume(match_id).season == season(home, kari.id)


def test_the_next_season_waits_for_the_ceremony(home):
    won = played(season_in("vri", 0, 1), 1, 1, 1, 1)
    home.profiles.player_document("", CUP).change(lambda _old: Cup({"vri": (won,)}))
    assert present_season(home, "", "vri", Random(1)) == won
    close_season(home, "", "vri", won)
    assert present_season(home, "", "vri", Random(1)).room == 1
    assert (cup_figures(home, ""), cup_figures(home, "", "elfer")) == ((1, 1, 0), (0, 0, 0))


def test_two_careers_join_once_and_the_higher_goes_on():
    low, high = (Cup({"vri": (played(season_in("vri", room, room), 1),)}) for room in (0, 2))
    both = high.joined(low)
    assert both == low.joined(high) == both.joined(low) == both.joined(high)
    assert [each.room for each in both.games["vri"]] == [0, 2] and both.without(high) == low


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"room": 9}, "room"),
        ({"house_rules": {"jokers": True}}, "jokers"),
        ({"rivals": [{"character": "zed", "rating": 1}] * 3}, "zed"),
        ({"fixtures": [{"match_id": "a"}, {"match_id": "b"}]}, "no result"),
    ],
)
def test_an_impossible_season_is_refused(change, cause):
    data = json.loads((DATA / "cup-1/guest/cup.json").read_bytes())
    data["games"]["elfer"][-1] |= change
    with pytest.raises(BadInput, match=cause):
        CUP.decode(data)
