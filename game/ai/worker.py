"""The one process in which the computer thinks, so that the window never loses a frame to it."""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from game.ai.processes import spawn, trim_heap

T = TypeVar("T")

#: Far beyond any move, and beyond the start of a frozen build on a slow disk.
_PATIENCE_SECONDS = 20


@dataclass(eq=False)
class Job(Generic[T]):
    """An answer comes to the job that asked, so one that nobody waits for any more is simply dropped."""

    work: Callable[[], T]
    done: bool = False
    #: None in a job that is done: the work raised, or its process died.
    result: T | None = None
    cancelled: bool = False
    #: It has no time limit while it is wanted. On a busy machine the worker is the last to get its turn.
    patient: bool = False


class Worker:
    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        #: A stand-in has had to move for one of its bots, and the player has not been told yet.
        self.has_let_down = False
        self._pipe: Connection | None = None
        self._waiting: deque[Job[object]] = deque()
        self._running: Job[object] | None = None
        self._ready = False
        self._asked_at = 0.0

    def start(self) -> None:
        if self.process is None:
            self._pipe, theirs = multiprocessing.Pipe()
            process = spawn("elevens-ai", _serve, theirs)
            theirs.close()
            self.process, self._ready, self._asked_at = process, False, time.monotonic()

    def submit(self, work: Callable[[], T]) -> Job[T]:
        """`work` is pickled: a module's function, or a `partial` of one."""
        job = Job(work)
        self._waiting.append(job)  # type: ignore[arg-type]
        self.poll()
        return job

    def is_busy_elsewhere(self, job: Job[T]) -> bool:
        """Whether the job is kept waiting by another that is still wanted."""
        return self._running is not None and not self._running.cancelled and job in self._waiting

    def poll(self) -> None:
        """Collects an answer and sends the next job. Never blocks."""
        if not self._running and not self._waiting:
            return
        try:
            self.start()
            self._exchange()
        except (EOFError, OSError):
            failed = self._running or (self._waiting.popleft() if self._waiting else None)
            if failed:
                failed.done = True
            self._running = None
            self.close()

    def _exchange(self) -> None:
        assert self._pipe is not None
        if not self._ready and self._pipe.poll():
            answer = self._pipe.recv()
            if self._running:
                self._running.result, self._running.done = answer, True
            self._running, self._ready = None, True
        if not self._ready and self._is_overdue():
            raise TimeoutError
        # Only a worker that is listening is written to: a full pipe would block the window.
        while self._ready and self._waiting:
            job = self._waiting.popleft()
            if not job.cancelled:
                self._running, self._ready, self._asked_at = job, False, time.monotonic()
                self._pipe.send(job.work)

    def _is_overdue(self) -> bool:
        job = self._running or self._waiting[0]
        is_waited_for = job.patient and not job.cancelled
        return not is_waited_for and time.monotonic() - self._asked_at > _PATIENCE_SECONDS

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
        if self._pipe is not None:
            self._pipe.close()
        self.process = self._pipe = None


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Without OpenSSL, which takes 4 MB, hashlib gives the same digests from Python's own code.
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    # The pipe closes when the window's process ends, however it ends, and that ends this one.
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            pipe.send(pipe.recv()())
            trim_heap()
