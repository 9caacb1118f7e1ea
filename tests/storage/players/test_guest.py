import errno
import os
import shutil
from dataclasses import replace
from datetime import date

import pytest

from game.match.daily import daily_level
from game.match.seats import Seat
from game.match.unlocks import Part
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.matches.claims import guest_seat
from game.storage.players.cabinet import cabinet_of, credit
from game.storage.players.collection import choose, collect, collection_of
from game.storage.players.daily_tries import begin_try, first_try
from game.storage.players.guest import Belongings, belongings, finish_move, invite_once, move_to
from game.storage.players.high_scores import RUSH, add_score, top_ten
from game.storage.players.progress import award, progress_of
from game.storage.players.puzzles import change_solving, solving_of
from game.storage.players.tutorials import learnt_games, mark_learnt
from tests.paths import DATA

FIRST, SECOND = tour("vri")[:2]
DAILY = daily_level("vri", date(2027, 3, 15))


@pytest.fixture
def home(start, states):
    """A guest has played, and Kari has just been made."""
    home = start()
    for match_id, record in (("over", states[-1]), ("waiting", states[5])):
        home.matches.save(match_id, record)
        home.matches.release(match_id)
    award(home, "", FIRST, 3)
    add_score(home, RUSH, "", 1200)
    begin_try(home, "", DAILY, "waiting")
    mark_learnt(home, "", "vri")
    change_solving(home, "", "vri", lambda old: replace(old, rating=830, streak=1, tried={"first": True}))
    credit(home, "")
    collect(home, "")
    choose(home, "", Part.BACK, "atomic")
    home.profiles.create("Kari", "owl")
    home.flush()
    return home


def kari(home):
    return home.profiles.all()[0]


def holdings(home, player):
    matches = home.matches.finished() + home.matches.unfinished()
    return (
        progress_of(home, player).best,
        [entry.score for entry in top_ten(home, RUSH) if entry.profile == player],
        first_try(home, player, DAILY),
        collection_of(home, player),
        learnt_games(home, player),
        solving_of(home, player, "vri"),
        [match.id for match in matches if match.seats[0].profile == player],
        cabinet_of(home, player).won,
    )


def test_everything_moves_and_stays_moved(home, start, told):
    guests, nothing = holdings(home, ""), holdings(home, kari(home).id)
    assert all(belongings(home)) and move_to(home, kari(home))
    home.close()
    home = start()
    assert (holdings(home, kari(home).id), holdings(home, "")) == (guests, nothing)
    assert not any(belongings(home))
    assert home.profiles.statistics(kari(home).id).games["vri"].matches_played == 1
    assert home.matches.load("waiting").seats[0] == Seat("Kari", portrait="owl", profile=kari(home).id)
    assert told(home) == []


def test_a_kill_after_any_write_loses_nothing_and_counts_nothing_twice(home, folder, tmp_path, monkeypatch):
    before = holdings(home, ""), holdings(home, kari(home).id)
    kills, rename = [shutil.copytree(folder, tmp_path / "untouched")], os.replace

    def watched(source, target):
        rename(source, target)
        kills.append(shutil.copytree(folder, tmp_path / f"kill-{len(kills)}"))

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", watched)
        move_to(home, kari(home))
    outcomes = []
    for left in kills:
        again = Home(left)
        assert [entry.score for entry in top_ten(again, RUSH)] == [1200]
        finish_move(again)
        outcomes.append((holdings(again, ""), holdings(again, kari(again).id)))
        again.close()
    assert len(kills) > 20 and outcomes == [before] + [before[::-1]] * (len(kills) - 1)


def test_a_player_who_has_played_keeps_the_best_of_both(home):
    player = kari(home).id
    award(home, player, FIRST, 1)
    award(home, player, SECOND, 2)
    add_score(home, RUSH, player, 2600)
    begin_try(home, player, DAILY, "own")
    credit(home, player)
    collect(home, player)
    choose(home, player, Part.BACK, "midnight")
    move_to(home, kari(home))
    stars, scores, first, collection, *_ = holdings(home, player)
    assert (stars, scores) == ({FIRST.id: 3, SECOND.id: 2}, [2600, 1200])
    assert (first.match_id, collection.back) == ("own", "midnight")


def test_a_match_that_a_second_copy_has_open_stays_until_it_is_fetched(home, start, states):
    other = start()
    other.matches.load("waiting")
    assert move_to(home, kari(home))
    other.matches.save("waiting", states[6])
    other.matches.release("waiting")
    add_score(other, RUSH, "", 70)
    other.flush()
    assert belongings(home) == Belongings(stars=0, prizes=0, scores=1, matches=1, dailies=1, tutorials=0)
    assert move_to(home, kari(home))
    assert holdings(other, kari(other).id) == holdings(home, kari(home).id)
    assert [entry.name for entry in top_ten(other, RUSH)] == ["Kari", "Kari"]
    assert replace(other.matches.load("waiting"), seats=states[6].seats) == states[6]


def test_two_copies_never_both_take_it(home, start):
    other = start()
    ola = other.profiles.create("Ola")
    guests, nothing = holdings(other, ""), holdings(other, ola.id)
    with home.profiles.guest_lock():
        assert not move_to(other, ola)
    assert move_to(home, kari(home)) and move_to(other, ola)
    assert (holdings(other, kari(other).id), holdings(other, ola.id)) == (guests, nothing)


def test_a_full_disk_takes_nothing_from_the_guest(home, disk):
    guests = holdings(home, "")
    disk.error = errno.ENOSPC
    assert not move_to(home, kari(home))
    assert holdings(home, "")[:5] == guests[:5]
    disk.error = None
    assert move_to(home, kari(home))
    assert holdings(home, kari(home).id) == guests


@pytest.mark.parametrize("erased", [False, True])
def test_the_half_made_move_of_format_1_is_finished_unless_its_player_is_gone(start, folder, erased):
    shutil.copytree(DATA / "guest-1", folder)
    home = start()
    player = kari(home).id
    if erased:
        home.profiles.erase(player)
    finish_move(home)
    assert learnt_games(home, "" if erased else player) == ("vri",)
    assert home.matches.load("monday").seats[0].profile == player
    assert not home.matches.claims.value.moving_to


@pytest.mark.parametrize(
    ("seats", "own"),
    [
        ((Seat("Otto", "casual"), Seat("Guest")), 1),
        ((Seat("Guest").handed_to("casual"), Seat("Otto", "casual")), 0),
        ((Seat("Ola"), Seat("KARI")), 1),
        ((Seat("Player 1"), Seat("Player 2")), None),
        ((Seat("Ola", profile="ola"), Seat("Grandma")), None),
        ((Seat("Kari", profile="kari"), Seat("Kari")), None),
        ((Seat("Ola", profile="ola"), Seat("Kari", "casual")), None),
    ],
)
def test_nobody_elses_seat_comes_along(seats, own):
    assert guest_seat(seats, "kari", "Kari") == own


def test_a_name_is_asked_for_once_and_only_when_there_is_something_to_keep(start):
    home = start()
    mark_learnt(home, "", "vri")
    assert not invite_once(home)
    award(home, "", FIRST, 1)
    assert invite_once(home)
    home.close()
    assert not invite_once(start())
