"""The real command, seen from outside: its first frame, its CPU while it waits, and its memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import psutil

from game.ai.catalogue import BOTS
from game.ai.worker import Worker
from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.records import record_text
from game.ui.rehearsal.offers import decline_offers
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.table import SOLO, played_until
from game.ui.rehearsal.studio import rehearsal

GAME = (sys.executable, "-m", "game")
_STARTS = 7
_PATIENCE = 30
_SECONDS_TO_QUIT = 2
_SETTLING_SECONDS = 5
_IDLE_SECONDS = 20
_MEGABYTE = 10**6
#: A screen with more colours than this has a picture on it, and not just an empty window.
_PLAIN_COLOURS = 200


class Memory(NamedTuple):
    """In megabytes, over all processes. Resident memory counts a shared library once for each."""

    resident: float
    proportional: float

    @classmethod
    def of(cls, parent: psutil.Process, leave_out: int = 0) -> "Memory":
        """`leave_out` is the id of a process that is not the game's."""
        # The benchmark's own X server is a child too, but it stands for the desktop.
        children = [
            child
            for child in parent.children(recursive=True)
            if child.name() != "Xvfb" and child.pid != leave_out
        ]
        usages = [process.memory_full_info() for process in (parent, *children)]
        return cls(
            sum(usage.rss for usage in usages) / _MEGABYTE,
            sum(getattr(usage, "pss", usage.uss) for usage in usages) / _MEGABYTE,
        )


@contextmanager
def _running(command: Sequence[str], home: Path) -> Iterator[psutil.Process]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=os.environ | {"ELEVENS_HOME": str(home)}, stdout=quiet) as child:
        try:
            yield psutil.Process(child.pid)
        finally:
            child.terminate()
            try:
                child.wait(_SECONDS_TO_QUIT)
            except subprocess.TimeoutExpired:
                child.kill()  # PySolFC ignores the request.


def first_frame(command: Sequence[str]) -> float:
    """The median seconds from starting a program until the middle of the X screen is no longer blank."""
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(_STARTS):
            while _screen_is_painted():
                time.sleep(0.1)
            start = time.perf_counter()
            with _running(command, Path(home)):
                while not _screen_is_painted():
                    if time.perf_counter() - start > _PATIENCE:
                        raise SystemExit(f"{command[0]} drew nothing")
                    time.sleep(0.01)
                seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def _screen_is_painted() -> bool:
    from PIL import ImageGrab  # Only here, or it would count towards the game's memory.

    colours = ImageGrab.grab().reduce(8).getcolors(_PLAIN_COLOURS)
    return colours is None


def percent_of_a_core(processes: Sequence[psutil.Process]) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    before = used()
    time.sleep(_IDLE_SECONDS)
    return (used() - before) / _IDLE_SECONDS * 100


def _settled_percent(game: psutil.Process) -> float:
    time.sleep(_SETTLING_SECONDS)
    return percent_of_a_core([game, *game.children(recursive=True)])


def waiting_table() -> tuple[float, float]:
    """Percent of a core with the music off: at a table that waits for its player, and minimised."""
    with tempfile.TemporaryDirectory() as folder:
        home, table = Home(Path(folder)), Path(folder) / "table.json"
        home.change_settings(music_volume=0)
        home.close()
        waiting = played_until("elfer", SOLO, lambda view: len(view.table) > 20 and len(view.legal) > 1)
        table.write_text(record_text(waiting), encoding="utf-8")
        with _running([*GAME, "play", str(table)], home.folder) as game:
            showing = _settled_percent(game)
            subprocess.run(["xdotool", "getactivewindow", "windowminimize", "--sync"], check=True)
            return showing, _settled_percent(game)


def memory_over(rounds: int, size: tuple[int, int]) -> Iterator[tuple[int, Memory]]:
    """After each round of the two games in turn, played with the mouse against every kind of bot."""
    seats = (Seat(""), *(Seat("", bot) for bot in BOTS))
    with rehearsal(size, dt=0.1, worker=Worker(), speed=300) as driver:
        driver.app.start()
        for number, game in zip(range(1, rounds + 1), cycle(TITLES), strict=False):
            driver.app.navigator.start_match(Record(game, seats, {"rounds": 1}, deal_number=number))
            decline_offers(driver)
            Player(driver).play_round()
            driver.settle()
            yield number, Memory.of(psutil.Process())
