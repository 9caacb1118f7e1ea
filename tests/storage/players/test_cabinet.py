import os
import shutil
from dataclasses import replace
from datetime import date, datetime
from threading import Event

import pytest

from game.match.deeds import Deeds, deeds_in
from game.match.trophies import Deed
from game.storage.levels import tour
from game.storage.players.cabinet import cabinet_of, credit
from game.storage.players.guest import move_to
from game.storage.players.high_scores import RUSH, add_score
from game.storage.players.past_deeds import credit_past
from game.storage.players.progress import award, progress_of
from game.storage.players.puzzles import change_solving
from tests.match.test_deeds import DAY, KONRAD, run_of_five
from tests.paths import DATA
from tests.play.clients import ANN


def ids(trophies):
    return [trophy.id for trophy in trophies]


def keep(home, match_id, record):
    home.matches.save(match_id, record)
    home.matches.release(match_id)
    home.flush()


def test_format_1_opens_whole_and_what_is_unknown_stays(start, folder, told):
    shutil.copytree(DATA / "trophies-1", folder)
    home = start()
    assert ids(credit(home, "", (Deeds({Deed.PHONES: 1}), DAY))) == ["telephone"]
    home.close()
    home = start()
    cabinet = cabinet_of(home, "")
    assert (cabinet.won["stairs"], cabinet.won["teapot"]) == (date(2027, 3, 16), date(2027, 3, 17))
    assert [cabinet.reached(deed) for deed in (Deed.RUN, Deed.RIVALS, Deed.TROPHIES)] == [6, 2, 3]
    assert (cabinet.best["juggling"], cabinet.seen) == (2, ("horseshoe",))
    assert progress_of(home, "").hinted == ("20270316-190000-0b0b0b0b",) and told(home) == []


def test_a_match_counts_once_and_outlives_the_history(start):
    home, record = start(), run_of_five(ANN, KONRAD)
    keep(home, "one", record)
    done = deeds_in(record, "one", DAY)[""], DAY
    assert ids(credit(home, "", done)) == ["horseshoe", "stairs", "crown"]
    assert credit(home, "", done) == []
    credit_past(home, Event())
    home.matches.erase_history()
    keep(home, "two", record)
    home.close()
    home = start()
    credit_past(home, Event())
    assert (cabinet_of(home, "").reached(Deed.WINS), cabinet_of(home, "").won["crown"]) == (2, DAY)


def test_past_deeds_bear_their_date_and_an_erased_players_go_to_nobody(start, folder):
    home = start()
    kari, gone = (home.profiles.create(name).id for name in ("Kari", "Gone"))
    for player in (kari, gone):
        keep(home, player, run_of_five(replace(ANN, profile=player), KONRAD))
    home.profiles.erase(gone)
    home.close()
    os.utime(folder / f"matches/{kari}.json", (datetime(2025, 5, 17, 12).timestamp(),) * 2)
    home, stopped = start(), Event()
    stopped.set()
    credit_past(home, stopped)
    assert not cabinet_of(home, kari).won
    credit_past(home, Event())
    assert cabinet_of(home, kari).won["crown"] == date(2025, 5, 17) and not cabinet_of(home, "").won


def test_a_guests_trophies_move_and_are_not_won_again(start):
    home = start()
    keep(home, "one", run_of_five(ANN, KONRAD))
    credit_past(home, Event())
    kari = home.profiles.create("Kari")
    assert move_to(home, kari)
    credit_past(home, Event())
    assert cabinet_of(home, kari.id).reached(Deed.WINS) == 1
    assert "crown" in cabinet_of(home, kari.id).won and not cabinet_of(home, "").won


def test_the_arcade_is_credited_without_reading_a_match(start, monkeypatch):
    home = start()
    monkeypatch.setattr(home.matches, "_list", lambda *_: pytest.fail("the history was listed"))
    add_score(home, RUSH, "", 800)
    *levels, last = tour("vri")
    for level in levels:
        award(home, "", level, 1)
    change_solving(home, "", "elfer", lambda old: replace(old, best_streak=10))
    assert ids(credit(home, "")) == ["hourglass", "nutcracker"]
    award(home, "", last, 1)
    assert ids(credit(home, "")) == ["suitcase"]
