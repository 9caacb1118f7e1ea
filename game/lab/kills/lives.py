"""Starts a process at a pastime, kills it, and compares the folder with what the process had done."""

import multiprocessing
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.lab.kills import audits, pastimes
from game.match.record import Record
from game.match.session import Session
from game.storage.home import Home
from game.storage.matches.saves import Matches
from game.storage.players.coach_log import read_log

#: The shortest time between two moves, at the fastest game speed.
PACE = 0.06
LONGEST_LIFE = 0.8

#: Every second kill comes at most so long after a match has begun or ended, when several files change.
_AIM = 0.02
#: Such a life plays so many times faster, to get there soon.
_HURRY = 10
#: Then the folder begins anew, since each check reads all its matches.
_KILLS_A_FOLDER = 20
_POLL = 0.002


class Pastime(NamedTuple):
    #: Yields after each step: a move at every table, or a deal.
    play: Callable[[Home, Random], Iterator[None]]
    audit: Callable[[Home], Iterator[str]]


PASTIMES = {
    "evening": Pastime(pastimes.evening, audits.evening),
    "cup": Pastime(pastimes.cup, audits.cup),
    "lesson": Pastime(pastimes.lesson, audits.lesson),
}


class _Saved(NamedTuple):
    step: int
    match_id: str
    record: Record
    #: In all maths logs, before this step.
    attempts: int
    begins_or_ends: bool


@dataclass
class KillReport:
    #: How many kills lost no move, one move, two moves and so on.
    losses: Counter[int] = field(default_factory=Counter)
    moves: int = 0
    matches: int = 0
    #: Kills that left a draft file, so struck in the middle of a write.
    in_mid_write: int = 0
    #: Kills after which the maths logs lacked an attempt from before the move in progress.
    logs_behind: int = 0
    faults: list[str] = field(default_factory=list)


def _attempts(home: Home) -> int:
    logs = (read_log(home.profiles, profile) for profile in home.profiles.roster.value.profiles)
    return sum(day.total() for log in logs for day in log.values())


def _live(pastime: str, folder: Path, seed: int, pace: float, pipe: Any) -> None:
    """As in the window, the next move waits until the last has been saved."""
    home = Home(folder)
    step, attempts, save = 0, _attempts(home), Matches.save

    def tell_and_save(matches: Matches, match_id: str, record: Record, after_documents: bool = False) -> None:
        begins_or_ends = not record.rounds[0].moves or Session.resume(record).winners is not None
        # From here on the move counts as made.
        pipe.send(_Saved(step, match_id, record, attempts, begins_or_ends))
        save(matches, match_id, record, after_documents)

    Matches.save = tell_and_save  # type: ignore[method-assign,assignment]
    for _ in PASTIMES[pastime].play(home, Random(seed)):
        if not step:
            pipe.send(None)
        time.sleep(pace)
        while home.matches.behind or home.classes.matches.behind:
            time.sleep(_POLL)
        step, attempts = step + 1, _attempts(home)


def _one_life(
    pastime: str, folder: Path, chance: Random, pace: float, seconds: float, aimed: bool
) -> list[_Saved]:
    """All that a process had handed over to be saved before it was killed."""
    # A fork of a server that has imported the game starts in a hundredth of the time.
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload([__name__])
    ours, theirs = context.Pipe(duplex=False)
    arguments = (pastime, folder, chance.getrandbits(32), pace / _HURRY if aimed else pace, theirs)
    child = context.Process(target=_live, args=arguments, daemon=True)  # type: ignore[attr-defined]
    child.start()
    theirs.close()
    made: list[_Saved] = list(iter(ours.recv, None))
    end = time.monotonic() + (0 if aimed else seconds)
    while (left := end - time.monotonic()) > 0 and ours.poll(left):
        made.append(ours.recv())
    for _edge in range(chance.randint(1, 2) if aimed else 0):
        made.append(ours.recv())
        while not made[-1].begins_or_ends:
            made.append(ours.recv())
    time.sleep(chance.uniform(0, _AIM) if aimed else 0)
    child.kill()
    child.join()
    with ours, suppress(EOFError, OSError):
        while True:
            made.append(ours.recv())
    return made


def _moves_lost(before: dict[str, Record], made: list[_Saved], now: dict[str, Record]) -> int | None:
    """The most in any one match. None if a match on disk is in no state that it was ever in."""
    most = 0
    for match_id in before.keys() | now.keys() | {saved.match_id for saved in made}:
        own = [saved for saved in made if saved.match_id == match_id]
        states = [before.get(match_id), *(saved.record for saved in own)]
        if now.get(match_id) not in states:
            return None
        lost = own[len(own) - states[::-1].index(now.get(match_id)) :]
        most = max(most, len({saved.step for saved in lost}))
    return most


def _check(
    pastime: str, home: Home, before: dict[str, Record], made: list[_Saved], report: KillReport
) -> dict[str, Record]:
    """Adds to the report, and returns the matches as the kill left them."""
    now = {key: each.peek(key) for each in (home.matches, home.classes.matches) for key in each.ids()}
    if (lost := _moves_lost(before, made, now)) is None:
        report.faults.append("a match is not as it was played")
    else:
        report.losses[lost] += 1
    report.moves += len(made)
    report.matches += len(now.keys() - before.keys())
    report.logs_behind += bool(made) and _attempts(home) < made[-1].attempts
    report.faults += PASTIMES[pastime].audit(home)
    report.faults += [f"{kind} {path}" for kind, path in home.take_notices()]
    return now


def run(
    pastime: str, kills: int, seed: int, pace: float = PACE, longest_life: float = LONGEST_LIFE
) -> KillReport:
    chance, report = Random(seed), KillReport()
    for first in range(0, kills, _KILLS_A_FOLDER):
        before: dict[str, Record] = {}
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "played")
            for kill in range(first, min(first + _KILLS_A_FOLDER, kills)):
                born, seconds = time.time(), chance.uniform(0, longest_life)
                made = _one_life(pastime, folder, chance, pace, seconds, aimed=kill % 2 == 1)
                report.in_mid_write += any(draft.stat().st_mtime > born for draft in folder.rglob(".*.tmp"))
                # A copy is checked, so that the next life has to mend the folder itself.
                with closing(Home(shutil.copytree(folder, Path(scratch, str(kill))))) as home:
                    before = _check(pastime, home, before, made, report)
    return report
