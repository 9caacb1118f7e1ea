import errno
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.trophies import Deed
from game.match.unlocks import UNLOCKS
from game.storage.disk import writer
from game.storage.home import Home, default_folder
from game.storage.levels import tour
from game.storage.players.cabinet import credit
from game.storage.players.coach_log import log_exercise, read_log
from game.storage.players.collection import choose, collect, collection_of
from game.storage.players.high_scores import RUSH, add_score, top_ten
from game.storage.players.progress import award, progress_of
from game.storage.records import read_record
from game.storage.settings import Settings
from tests.paths import ROOT


@pytest.mark.parametrize(
    ("error", "kind"), [(errno.ENOSPC, "DISK_FULL"), (errno.EROFS, "READ_ONLY"), (errno.EIO, "WRITE_FAILED")]
)
def test_trouble_is_told_once_and_nothing_is_lost(start, states, folder, disk, told, error, kind):
    home = start()
    home.matches.save("a", states[0])
    home.flush()
    for first in (1, 4):
        disk.error = error
        home.change_settings(speed=100 + first)
        home.profiles.create("Zoë")
        for record in states[first : first + 3]:
            home.matches.save("a", record)
            home.flush()
        assert (told(home), home.unsaved) == ([kind], True)
        assert read_record(folder / "matches/a.json") == states[first - 1]
        disk.error = None
        home.flush()
        assert (told(home), home.unsaved) == (["SAVING_AGAIN"], False)
        assert read_record(folder / "matches/a.json") == states[first + 2]
    home.close()
    home = start()
    assert (home.settings.speed, len(home.profiles.all()), len(home.matches.unfinished())) == (104, 2, 1)
    assert not [*folder.rglob("*.tmp"), *Path(tempfile.gettempdir()).rglob("*.json")]


def test_a_failed_write_is_retried_unasked(start, states, disk, told, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    home, disk.error = start(), errno.ENOSPC
    home.matches.save("a", states[1])
    home.flush()
    disk.error, deadline = None, time.monotonic() + 30
    while home.unsaved and time.monotonic() < deadline:
        time.sleep(0.01)
    assert told(home) == ["DISK_FULL", "SAVING_AGAIN"]


def test_a_match_survives_quitting_while_the_disk_is_full(start, states, folder, disk):
    home = start()
    home.matches.save("a", states[1])
    home.flush()
    disk.error = errno.ENOSPC
    for move in (2, 3):
        home.matches.save("a", states[move])
        home.matches.release("a")
        home.close()
        home = start()
        assert [summary.id for summary in home.matches.unfinished()] == ["a"]
        assert home.matches.load("a") == states[move]
    disk.error = None
    home.flush()
    assert [read_record(path) for path in folder.glob("matches/*")] == [states[3]]


def test_a_running_copy_takes_over_what_another_could_not_save(start, states, disk):
    first, second = start(), start()
    second.matches.save("a", states[1])
    second.flush()
    disk.error = errno.ENOSPC
    second.matches.save("a", states[2])
    second.close()
    assert first.matches.load("a") == states[2]


def test_settings_and_profiles_survive_quitting_while_the_disk_is_full(start, folder, disk):
    disk.error = errno.ENOSPC
    for speed in (150, 200):
        home = start()
        home.change_settings(speed=speed)
        home.profiles.create(str(speed))
        home.close()
    disk.error = None
    start().close()
    assert not list(Path(tempfile.gettempdir()).rglob("*.json"))
    home = start()
    assert (home.settings.speed, [profile.name for profile in home.profiles.all()]) == (200, ["150", "200"])


@contextmanager
def out_of_reach(folder):
    """As with a network drive that is not mounted: nothing can be read or written."""
    away = folder.rename(folder.with_name("away"))
    folder.write_text("in the way")
    yield
    folder.unlink()
    away.rename(folder)


def test_a_run_without_the_folder_adds_to_it_and_wipes_nothing(start, folder):
    first, second = tour("elfer")[:2]
    home = start()
    home.profiles.create("Åse")
    home.change_settings(speed=200)
    award(home, "", first, 3)
    home.close()
    with out_of_reach(folder):
        for name in ("Ola", "Kari"):
            home = start()
            home.profiles.create(name)
            home.change_settings(muted=True)
            for level in (first, second):
                award(home, "", level, 1)
            home.close()
    for _ in range(2):
        home = start()
        assert [profile.name for profile in home.profiles.all()] == ["Åse", "Ola", "Kari"]
        assert home.settings == Settings(speed=200, muted=True)
        assert progress_of(home, "").best == {first.id: 3, second.id: 1}
        home.close()


def test_scores_designs_and_stars_of_a_run_without_the_folder_join_those_in_it(start, folder):
    level = tour("elfer")[0]
    wins, rush = (
        next(unlock for unlock in UNLOCKS if unlock.deed is deed) for deed in (Deed.WINS, Deed.RUSH)
    )
    (folder / "guest").mkdir(parents=True)
    (folder / "guest/collection.json").write_text(json.dumps({"format": 1, "earned": [wins.design]}))
    home = start()
    for score in range(1, 11):
        add_score(home, RUSH, "", score)
    award(home, "", level, 1)
    home.close()
    with out_of_reach(folder):
        for score in (5, rush.needed):
            home = start()
            add_score(home, RUSH, "", score)
            award(home, "", level, 3)
            credit(home, "")
            collect(home, "")
            choose(home, "", rush.part, rush.design)
            home.close()
    for _ in range(2):
        home = start()
        assert [entry.score for entry in top_ten(home, RUSH)] == [rush.needed, 10, 9, 8, 7, 6, 5, 5, 4, 3]
        assert {wins.design, rush.design} <= set(collection_of(home, "").earned)
        assert collection_of(home, "").chosen(rush.part) == rush.design
        assert progress_of(home, "").stars(level) == 3
        home.close()


def test_sums_that_one_copy_could_not_save_are_added_to_the_other_copys(start, disk):
    day, right = date(2027, 3, 15), Exercise(Task((Notation.PERCENT,), Notation.DECIMAL, "="), Grade.RIGHT)
    first = start()
    pupil = first.profiles.create("Åse").id
    log_exercise(first.profiles, pupil, day, right)
    first.flush()
    second = start()
    read_log(second.profiles, pupil)
    disk.error = errno.ENOSPC
    for _ in range(2):
        log_exercise(first.profiles, pupil, day, right)
    first.close()
    disk.error = None
    log_exercise(second.profiles, pupil, day, right)
    second.close()
    assert read_log(start().profiles, pupil) == {day: {right: 4}}


def test_what_is_erased_while_the_disk_is_full_stays_erased(start, disk):
    home = start()
    gone, kept = home.profiles.create("Gone"), home.profiles.create("Kept")
    home.flush()
    disk.error = errno.ENOSPC
    home.profiles.erase(gone.id)
    home.close()
    disk.error = None
    assert start().profiles.all() == [kept]


def test_a_damaged_file_that_cannot_be_mended_yet_is_not_lost(start, folder, disk, told):
    home = start()
    home.change_settings(speed=200)
    home.close()
    (folder / "settings.json").write_text("damaged")
    disk.error = errno.ENOSPC
    home = start()
    home.change_settings(muted=True)
    home.flush()
    assert (home.settings.speed, told(home)) == (200, ["DAMAGED_RESTORED", "DISK_FULL"])
    assert (folder / "settings.json").read_text() == "damaged"
    disk.error = None
    home.close()
    assert [path.read_text() for path in folder.glob("damaged/*")] == ["damaged"]
    assert (start().settings.speed, start().settings.muted) == (200, True)


def test_a_file_in_place_of_the_folder(start, states, folder, told):
    folder.write_text("in the way")
    home = start()
    home.matches.save("a", states[1])
    home.change_settings(muted=True)
    home.flush()
    assert (told(home), home.settings.muted) == (["WRITE_FAILED"], True)
    assert home.matches.load(home.matches.unfinished()[0].id) == states[1]
    log = home.write_crash_log(ValueError("Bjørn \udc80"))
    assert log.parent == Path(tempfile.gettempdir())
    assert "ValueError: Bjørn" in log.read_text(encoding="utf-8")


READ_ONLY_RUN = """
import os, sys, tempfile
from pathlib import Path
from game.lab.quick_play import play_on
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home

first, second, *_ = play_on(Record("elfer", (Seat("a"), Seat("b")), deal_number=1))
if os.getuid() == 0:
    os.setuid(65534)
with tempfile.TemporaryDirectory() as tempfile.tempdir:
    folder = Path(tempfile.tempdir) / "home"
    home = Home(folder)
    home.matches.save("a", first)
    home.close()
    folders = [folder, *(path for path in folder.rglob("*") if path.is_dir())]
    for mode in (0o555, 0o555, 0o755):
        for path in folders:
            path.chmod(mode)
        home = Home(folder)
        found = home.matches.load("a")
        home.matches.save("a", second)
        home.close()
        print(len(found.rounds[0].moves), *(notice.kind.name for notice in home.take_notices()))
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_folder_that_is_really_read_only():
    environment = {name: value for name, value in os.environ.items() if name != "TMPDIR"}
    run = subprocess.run(
        [sys.executable, "-c", READ_ONLY_RUN],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert run.stdout.splitlines() == ["0 READ_ONLY", "1 READ_ONLY", "1"], run.stderr


def test_crash_logs_go_to_the_data_folder_and_are_all_kept(start, folder):
    home = start()
    logs = {home.write_crash_log(KeyError("x")) for _ in range(2)}
    assert logs == set(folder.glob("logs/*.txt"))
    assert len(logs) == 2


@pytest.mark.parametrize("program", ["elevens.exe", "Elevens.app/Contents/MacOS/elevens"])
def test_which_folder_is_used(tmp_path, monkeypatch, program):
    monkeypatch.delenv("ELEVENS_HOME", raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert default_folder().name == "elevens-and-eights"
    (tmp_path / "elevens-data").mkdir()
    assert default_folder() == tmp_path / "elevens-data"
    monkeypatch.setenv("ELEVENS_HOME", str(tmp_path / "chosen"))
    home = Home()
    home.close()
    assert home.folder == tmp_path / "chosen"
