"""Times start-up and statistics with a long history: `python -m game.lab.history_speed`."""

import argparse
import itertools
import statistics
import tempfile
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.lab.quick_play import play_on
from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.records import record_text

_DISTINCT = 60
_UNFINISHED = 5
_REPEATS = 7
_FRAME = 1 / 60

#: Seconds by the clock, and seconds of this thread's CPU time, which a busy machine does not stretch.
Times = dict[str, list[tuple[float, float]]]


def _fill(folder: Path, matches: int) -> str:
    """Writes the history, and returns a profile that played in every match of it."""
    home = Home(folder)
    people = [home.profiles.create(name) for name in ("Bjørn", "Zoë")]
    home.close()
    seats = (*(Seat(each.name, profile=each.id) for each in people), Seat("A", "casual"), Seat("B", "novice"))
    games = itertools.cycle(TITLES)
    tables = [
        Record(next(games), seats, {"rounds": 1 + deal % 3}, deal_number=deal) for deal in range(_DISTINCT)
    ]
    finished = itertools.cycle([record_text(deque(play_on(table), 1)[0]) for table in tables])
    begun = record_text(next(play_on(tables[0])))
    (folder / "matches").mkdir()
    for number in range(matches):
        text = next(finished) if number < matches - _UNFINISHED else begun
        (folder / "matches" / f"{number:06}.json").write_text(text, encoding="utf-8")
    return people[0].id


@contextmanager
def _timed(times: Times, what: str) -> Iterator[None]:
    start, cpu = time.perf_counter(), time.thread_time()
    yield
    times[what].append((time.perf_counter() - start, time.thread_time() - cpu))


def _rebuild(folder: Path, times: Times) -> None:
    with _timed(times, "rebuild of the index, in the background"):
        with _timed(times, "start-up with no index"):
            home = Home(folder)
            home.matches.unfinished()
        while home.matches.unread:
            due = time.perf_counter() + _FRAME
            time.sleep(_FRAME)
            times["lateness of a frame during the rebuild"].append((time.perf_counter() - due, 0))
    home.close()


def _visit(folder: Path, profile: str, times: Times) -> None:
    with _timed(times, "start-up"):
        home = Home(folder)
        newest = home.matches.unfinished()[0]
    for what in ("statistics, first", "statistics, again"):
        with _timed(times, what):
            home.profiles.statistics(profile)
    with _timed(times, "continue"):
        record = home.matches.load(newest.id)
    assert record is not None
    moved = next(play_on(record))
    with _timed(times, "save, until on disk"):
        with _timed(times, "save, in the frame"):
            home.matches.save(newest.id, moved)
        home.flush()
    with _timed(times, "quit"):
        home.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    matches = max(parser.parse_args().matches, _UNFINISHED)
    times: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        profile = _fill(Path(name), matches)
        _rebuild(Path(name), times)
        for _ in range(_REPEATS):
            _visit(Path(name), profile, times)
    print(f"{f'{matches} matches':<42}{'median ms':>12}{'worst ms':>12}{'median CPU':>12}")
    for what, samples in times.items():
        clock, cpu = zip(*samples, strict=True)
        figures = (statistics.median(clock), max(clock), statistics.median(cpu))
        print(f"{what:<42}" + "".join(f"{seconds * 1000:>12.2f}" for seconds in figures))


if __name__ == "__main__":
    main()
