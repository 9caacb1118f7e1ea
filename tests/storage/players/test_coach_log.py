import json
import shutil
from collections import Counter
from contextlib import closing
from datetime import date

import pytest

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.match.coach.slips import SlipKind
from game.storage.home import Home
from game.storage.players.coach_log import log_exercise, read_log, read_slips
from tests.paths import DATA

DAY = date(2027, 3, 4)
EXERCISES = [
    Exercise(Task(tuple(sorted({source, Notation.DECIMAL})), source, operation), outcome)
    for source, operation in zip([*Notation, Notation.PICTURE], ["", *"=+−×÷"], strict=True)
    for outcome in Grade
] + [Exercise(Task((), Notation.FRACTION, "−"), Grade.WRONG)]


@pytest.fixture
def pupil(tmp_path):
    with closing(Home(tmp_path)) as home:
        return home.profiles.create("Åse").id


def test_two_copies_of_the_game_lose_no_attempt(tmp_path, pupil):
    with closing(Home(tmp_path)) as first, closing(Home(tmp_path)) as second:
        for exercise in EXERCISES:
            for home in (first, second):
                log_exercise(home.profiles, pupil, DAY, exercise)
    with closing(Home(tmp_path)) as home:
        assert read_log(home.profiles, pupil) == {DAY: Counter(EXERCISES * 2)}


def test_a_guest_leaves_no_trace(tmp_path):
    with closing(Home(tmp_path)) as home:
        log_exercise(home.profiles, "", DAY, EXERCISES[0])
        assert read_log(home.profiles, "") == {}
    assert not list(tmp_path.rglob("coach*"))


@pytest.mark.parametrize("days", ['{"2027-03-04": "d+x:1"}', '{"March": "d=f:1,0,0"}'])
def test_a_damaged_log_is_reported_and_kept(tmp_path, pupil, days):
    path = tmp_path / "profiles" / pupil / "coach.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'{{"format": 1, "days": {days}}}')
    with closing(Home(tmp_path)) as home:
        log_exercise(home.profiles, pupil, DAY, EXERCISES[0])
        assert read_log(home.profiles, pupil) == {DAY: Counter(EXERCISES[:1])}
        assert home.take_notices()
    assert any(days.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_misses_and_slips_open_whole_and_stay_out_of_the_lines_that_release_1_reads(tmp_path):
    pupil, task = "p00000000000a", Task((Notation.PERCENT,), Notation.DECIMAL, "=")
    with closing(Home(shutil.copytree(DATA / "coach-1", tmp_path / "home"))) as home:
        log_exercise(home.profiles, pupil, DAY, Exercise(task, Grade.MISSED))
        log_exercise(home.profiles, pupil, DAY, Exercise(task, Grade.WRONG), SlipKind.PERCENT_AS_TENTHS)
        log = read_log(home.profiles, pupil)
        assert [log[DAY][Exercise(task, outcome)] for outcome in Grade] == [2, 0, 2, 3]
        assert log[date(2027, 3, 5)] == {Exercise(Task((), Notation.FRACTION, "+"), Grade.MISSED): 1}
        assert read_slips(home.profiles, pupil) == {DAY: {SlipKind.PERCENT_AS_TENTHS: 2}}
    stored = json.loads((tmp_path / "home" / "profiles" / pupil / "coach.json").read_text("utf-8"))
    assert (stored["format"], stored["days"]) == (1, {"2027-03-04": "p=d:2,0,2"})
