"""What was done last counts as the latest, also after the clock has been set back."""

import errno
import json
import os
import shutil
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from game.storage.players.high_scores import RUSH, add_score, top_ten
from game.storage.records import read_record, record_text
from game.storage.settings import with_last_table
from tests.paths import DATA

YEAR = 365 * 24 * 3600


def unfinished(home):
    return [summary.id for summary in home.matches.unfinished()]


def play(home, match_id, *records):
    for record in records:
        home.matches.save(match_id, record)
    home.matches.release(match_id)


def date_ahead(folder):
    for path in folder.rglob("*.json"):
        os.utime(path, (time.time() + YEAR,) * 2)


@contextmanager
def clock_ahead(folder):
    true_time = time.time_ns
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: true_time() + YEAR * 10**9)
        yield
    date_ahead(folder)


@pytest.mark.parametrize("keeps_index", [True, False])
def test_the_match_played_last_comes_first(start, states, folder, keeps_index):
    with clock_ahead(folder):
        home = start()
        play(home, "b", states[1])
        play(home, "c", *states[:5])
        home.close()
    for match_id, expected in [("a", "acb"), ("d", "dacb"), ("b", "bdac")]:
        if not keeps_index:
            (folder / "history.index").unlink()
        home = start()
        play(home, match_id, *states[2:4])
        assert unfinished(home) == list(expected)
        home.close()
        home = start()
        assert unfinished(home) == list(expected)
        home.close()


def test_the_clock_may_be_set_back_while_the_game_runs(start, states, folder):
    home = start()
    with clock_ahead(folder):
        play(home, "b", states[-1])
        home.flush()
    play(home, "a", states[-1])
    home.close()
    latest, earlier = start().matches.finished()
    assert (latest.id, earlier.id) == ("a", "b")
    assert abs((datetime.now() - latest.updated).total_seconds()) < 3600


def test_a_new_match_comes_before_one_of_format_1_from_the_future(start, states, folder):
    date_ahead(shutil.copytree(DATA / "home-1", folder))
    home = start()
    play(home, "new", states[1])
    home.close()
    assert unfinished(start()) == ["new", "sunday"]
    assert json.loads((folder / "matches/new.json").read_bytes())["format"] == 1


@pytest.mark.parametrize("order", [None, "soon", True, -1, 1.5, 10**99])
def test_records_with_no_usable_order_go_by_the_times_of_their_files(start, states, folder, order):
    (folder / "matches").mkdir(parents=True)
    for name, seconds in {"a": 2e9, "b": 0, "c": 1e9}.items():
        (path := folder / f"matches/{name}.json").write_text(record_text(states[1], order), encoding="utf-8")
        os.utime(path, (seconds, seconds))
    assert unfinished(start()) == ["a", "c", "b"]


def test_a_match_that_is_restored_from_its_copy_keeps_its_place(start, states, folder):
    home = start()
    play(home, "b", states[1])
    play(home, "a", states[1])
    home.close()
    (folder / "matches/b.json").write_text("damaged")
    assert unfinished(start()) == ["a", "b"]


@pytest.mark.parametrize(("in_folder", "kept"), [(1, [3]), (5, [3, 5])])
@pytest.mark.parametrize("ahead", ["folder", "temp"])
def test_a_match_that_could_not_be_saved_replaces_only_its_own_past(
    start, states, folder, disk, ahead, in_folder, kept
):
    home, disk.error = start(), errno.ENOSPC
    play(home, "a", states[3])
    home.close()
    disk.error = None
    (folder / "matches/a.json").write_text(record_text(states[in_folder]), encoding="utf-8")
    date_ahead(folder if ahead == "folder" else Path(tempfile.gettempdir()))
    start().close()
    assert sorted(states.index(read_record(path)) for path in folder.glob("matches/*")) == kept


def test_of_equal_scores_the_one_made_first_stays_ahead(start):
    home = start()
    kari = home.profiles.create("Kari").id
    for place, (player, year) in enumerate([(kari, 2036), ("", 2027), (kari, 2001)], 1):
        assert add_score(home, RUSH, player, 50, datetime(year, 1, 1)) == place
    home.close()
    assert [entry.day.year for entry in top_ten(start(), RUSH)] == [2036, 2027, 2001]


def test_the_set_up_used_last_is_the_one_started_last(start, states):
    home = start()
    for game, year in [("vri", 2036), ("elfer", 2027)]:
        table = replace(states[0], game=game, rounds=(), started=f"{year}-01-01T00:00:00+00:00")
        home.change_settings(last_tables=with_last_table(home.settings, table))
    home.close()
    tables = start().settings.last_tables.values()
    assert [table.game for table in sorted(tables, key=lambda table: table.started)] == ["vri", "elfer"]
