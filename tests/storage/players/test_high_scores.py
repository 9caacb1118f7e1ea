import errno
import shutil
from dataclasses import replace
from datetime import date, datetime

import pytest

from game.rules.errors import BadInput
from game.storage.players.high_scores import RUSH, HighScore, add_score, best_score, daily_table, top_ten
from tests.paths import DATA

SAMPLE = DATA / "arcade-1"


def scores(home, table=RUSH):
    return [entry.score for entry in top_ten(home, table)]


def test_tables_of_format_1_still_open(start, folder, told):
    shutil.copytree(SAMPLE, folder)
    home = start()
    assert top_ten(home, RUSH) == [
        HighScore("Bjørn", "fox", "p00000000000a", 1250, date(2027, 3, 15)),
        HighScore("", "", "", 900, date(2027, 3, 16)),
    ]
    assert scores(home, daily_table("elfer")) == [-4]
    assert scores(home, daily_table("vri")) == []
    assert told(home) == []


def test_ten_are_kept_and_the_earlier_of_equals_stays_ahead(start):
    home = start()
    kari = home.profiles.create("Kari").id
    assert [add_score(home, RUSH, kari, score) for score in range(10, 110, 10)] == [1] * 10
    assert add_score(home, RUSH, "", 10) is None
    assert add_score(home, RUSH, "", 90) == 3
    assert [entry.profile for entry in top_ten(home, RUSH)[:4]] == [kari, kari, "", kari]
    home.close()
    assert scores(start()) == [100, 90, 90, 80, 70, 60, 50, 40, 30, 20]


def test_entries_follow_their_profile_and_go_with_it(start, folder):
    home = start()
    kari = home.profiles.create("Kari", "owl")
    add_score(home, RUSH, "", 5)
    for _ in range(10):
        add_score(home, RUSH, kari.id, 50, datetime(2027, 1, 2))
    home.profiles.update(replace(kari, name="Karin"))
    assert set(top_ten(home, RUSH)) == {HighScore("Karin", "owl", kari.id, 50, date(2027, 1, 2))}
    assert best_score(home, RUSH, "") == 5
    home.profiles.erase(kari.id)
    assert scores(home) == [5]
    home.close()
    assert not [path for path in folder.rglob("*.json") if "2027-01-02" in path.read_text("utf-8")]


def test_two_copies_keep_each_others_scores(start):
    first, second = start(), start()
    assert scores(first) == scores(second) == []
    add_score(first, RUSH, "", 1)
    add_score(second, RUSH, "", 2)
    first.close()
    second.close()
    assert scores(start()) == [2, 1]


def test_a_score_outlives_a_full_disk(start, disk):
    home = start()
    disk.error = errno.ENOSPC
    add_score(home, RUSH, "", 7)
    home.close()
    disk.error = None
    assert scores(start()) == [7]


def test_a_damaged_table_comes_back_from_its_good_copy(start, folder, told):
    home = start()
    add_score(home, RUSH, "", 7)
    home.close()
    (folder / "guest" / "high-scores.json").write_text(
        '{"format": 1, "tables": {"rush": [{"score": 9, "at": "noon"}]}}'
    )
    home = start()
    assert scores(home) == [7]
    assert told(home) == ["DAMAGED_RESTORED"]


def test_an_unknown_table_is_refused(start):
    with pytest.raises(BadInput, match="rush"):
        add_score(start(), "rusj", "", 1)
