"""Plays a contest's rounds in worker processes, which can be ended even while a plug-in hangs."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import Any

from game.lab.arena_rounds import ArenaTable, Contest, PlayedRound
from game.rules.errors import BadInput

_SPAWN = multiprocessing.get_context("spawn")
# Every core has a worker already, so threads inside NumPy would only fight for them.
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
#: Windows can wait for no more pipes than this at once.
MOST_JOBS = 60
_GRACE_SECONDS = 2


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


def play_contest(contest: Contest, jobs: int) -> Generator[PlayedRound, None, None]:
    """The outcomes as they arrive; they do not depend on `jobs`. Closing the generator ends the workers.

    Raises BadInput when a bot fails. Call it from the main thread.
    """
    jobs = min(jobs, contest.rounds)
    workers: list[_Worker] = []
    try:
        for first in range(jobs):
            with _as_workers_inherit():
                workers.append(_Worker(contest, range(first, contest.rounds, jobs)))
        while busy := {worker.pipe: worker for worker in workers if worker.owed}:
            ready = wait(list(busy))
            for pipe, worker in busy.items():
                if pipe in ready:
                    yield worker.receive()
    finally:
        for worker in workers:
            worker.stop()


@contextmanager
def _as_workers_inherit() -> Iterator[None]:
    """One thread for arithmetic, and deaf to Ctrl-C from their first instruction: the parent ends them."""
    before = {name: os.environ.get(name) for name in _THREAD_COUNTS}
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


class _Worker:
    def __init__(self, contest: Contest, rounds: range) -> None:
        self.owed = len(rounds)
        self._contest = contest
        #: The entry, round and move last begun, in memory that outlives a crash of the worker.
        self._whereabouts = _SPAWN.RawArray("q", 3)
        self.pipe, far_end = _SPAWN.Pipe(duplex=False)
        self._process = _SPAWN.Process(target=_work, args=(contest, rounds, far_end, self._whereabouts))
        self._process.start()
        far_end.close()

    def receive(self) -> PlayedRound:
        try:
            message: PlayedRound | BadInput = self.pipe.recv()
        except (EOFError, OSError):
            entry, round_number, move = self._whereabouts
            place = f"round {round_number}, move {move}" if round_number else "while loading"
            raise BadInput(f"{self._contest.entries[entry]}: {place}: its process ended abruptly") from None
        if isinstance(message, BadInput):
            raise message
        self.owed -= 1
        return message

    def stop(self) -> None:
        if not self.owed:
            # Time for a plug-in to close its files.
            self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _work(contest: Contest, rounds: range, pipe: Connection, whereabouts: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.stdout and sys.stderr:
        # What a plug-in prints must not get into the report.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        sys.stdout = sys.stderr

    def announce(*place: int) -> None:
        whereabouts[:] = place

    try:
        try:
            table = ArenaTable(contest, announce)
            for index in rounds:
                pipe.send(table.play(index))
        except BadInput as error:
            pipe.send(BadInput(str(error)))
    except BrokenPipeError:
        pass  # The parent is gone.


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
