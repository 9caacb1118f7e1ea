"""A lesson at the real loop: 36 devices at 12 tables, some of which drop out now and then."""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
import psutil
import pygame

from game.ai.worker import Worker
from game.match.coach.progress import Grade
from game.match.session import Session
from game.storage.home import Home
from game.storage.lessons import Plan
from game.storage.players.coach_log import read_log
from game.storage.records import read_record
from game.ui.benchmark.footprint import Memory
from game.ui.benchmark.frames import Timing
from game.ui.benchmark.pupils import Report
from game.ui.rehearsal.screens.classes import PUPILS
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.classes.lesson import LessonScene
from game.web.classroom import Classroom

_SAMPLE_SECONDS = 10
_TRIED = (Grade.RIGHT, Grade.HELPED, Grade.WRONG)


class Figures(NamedTuple):
    answers: Timing
    frames: Timing
    #: The highest of its samples.
    memory: Memory
    drops: int
    moves: int
    moves_lost: int
    attempts: int
    #: Lost, or logged twice.
    attempts_amiss: int


def measure(size: tuple[int, int], seconds: float) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        reports, frames, memory = _hold_lesson(Path(folder), size, seconds)
        moves_lost, attempts_amiss = _audit(Path(folder), reports)
    return Figures(
        Timing.of([delay for report in reports for delay in report.delays]),
        frames,
        memory,
        sum(report.drops for report in reports),
        sum(len(report.moves) for report in reports),
        moves_lost,
        sum(report.attempts for report in reports),
        attempts_amiss,
    )


def _hold_lesson(folder: Path, size: tuple[int, int], seconds: float) -> tuple[list[Report], Timing, Memory]:
    # With no move made for a pupil, each is a device's own.
    settings = {"knows_firewall": True, "auto_play": False, "auto_end": "never"}
    with rehearsal(size, 1 / 60, Worker(), folder, **settings) as driver, ThreadPoolExecutor(1) as pool:
        app, frame, frames = driver.app, driver.app.frame, []
        app.start()
        app.navigator.lesson(app.home.classes.create("7B", PUPILS).id)
        driver.settle()
        classroom = driver.scene(LessonScene).classroom

        def timed(events: list[pygame.Event], dt: float) -> bool:
            start = time.perf_counter()
            if len(classroom.holders) == len(PUPILS) and not classroom.lesson.table_count:
                classroom.lesson.deal(Plan(size=3), list(classroom.holders))
            awake = frame(events, dt)
            frames.append(time.perf_counter() - start)
            return awake

        app.frame = timed  # type: ignore[method-assign,assignment]
        outcome = pool.submit(_send_in_pupils, classroom, seconds)
        outcome.add_done_callback(lambda _done: app.navigator.quit())
        app.run()
    reports, memory = outcome.result()
    return reports, Timing.of(frames), memory


def _send_in_pupils(classroom: Classroom, seconds: float) -> tuple[list[Report], Memory]:
    door = classroom.party.address.port, classroom.party.room.door.code
    command = [sys.executable, "-m", "game.ui.benchmark.pupils", *map(str, (*door, seconds)), *PUPILS]
    samples = []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as pupils:
        while pupils.returncode is None:
            try:
                told, _ = pupils.communicate(timeout=_SAMPLE_SECONDS)
            except subprocess.TimeoutExpired:
                samples.append(Memory.of(psutil.Process(), leave_out=pupils.pid))
    if pupils.returncode:
        raise SystemExit("the pupils' process failed")
    return msgspec.json.decode(told, type=list[Report]), max([*samples, Memory.of(psutil.Process())])


def _audit(folder: Path, reports: Sequence[Report]) -> tuple[int, int]:
    """Holds what the devices saw against what is on the disk."""
    home = Home(folder)
    ids = {pupil.name: pupil.id for pupil in home.classes.all()[0].pupils}
    unfound = Counter((ids[report.name], move) for report in reports for move in report.moves)
    for record in map(read_record, (folder / "lessons" / "matches").glob("*.json")):
        history = Session.resume(record).view(None).history
        unfound -= Counter((record.seats[seat].profile, move) for seat, move in history)
    amiss = 0
    for report in reports:
        days = read_log(home.profiles, ids[report.name]).values()
        logged = sum(times for day in days for entry, times in day.items() if entry.outcome in _TRIED)
        amiss += abs(report.attempts - logged)
    home.close()
    return unfound.total(), amiss
