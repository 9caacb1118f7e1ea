"""The threads that do all saving, so that no frame waits for the disk."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path

from game.storage.disk.notices import NoticeKind, Notices, trouble_kind

Job = Callable[[], None]

RETRY_SECONDS = 2.0


@dataclass
class _Lane:
    thread: threading.Thread | None = None
    running: bool = False
    waiting: dict[Hashable, Job] = field(default_factory=dict)
    failed: dict[Hashable, Job] = field(default_factory=dict)
    retry_at: float = 0.0

    def retry(self) -> None:
        self.waiting, self.failed = self.failed | self.waiting, {}


class Writer:
    """Moves have a lane of their own, since one fsync on a busy disk can outlast several of them."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder = folder
        self._notices = notices
        self._changed = threading.Condition()
        self._lanes = self._urgent, self._patient = _Lane(), _Lane()
        self._troubles: set[NoticeKind] = set()
        # Started now, since starting a thread would hold up the frame of the first move.
        with self._changed:
            self._wake()

    @property
    def in_trouble(self) -> bool:
        return bool(self._troubles)

    def submit(self, key: Hashable, job: Job, urgent: bool = False) -> None:
        """A job replaces any that waits in its lane under its key. One that fails is tried again."""
        lane = self._urgent if urgent else self._patient
        with self._changed:
            lane.failed.pop(key, None)
            lane.waiting.pop(key, None)
            lane.waiting[key] = job
            self._wake()

    def flush(self) -> None:
        """Returns when every job has been done, or has failed once more."""
        with self._changed:
            # A job that is running now may have met trouble that is already over.
            self._changed.wait_for(self._is_idle)
            for lane in self._lanes:
                lane.retry()
            self._changed.notify_all()
            self._changed.wait_for(self._is_idle)

    def close(self) -> None:
        self.flush()
        with self._changed:
            for lane in self._lanes:
                lane.failed.clear()
                lane.thread = None
            self._changed.notify_all()

    def _is_idle(self) -> bool:
        return not any(lane.waiting or lane.running for lane in self._lanes)

    def _wake(self) -> None:
        for lane in self._lanes:
            if lane.thread is None:
                lane.thread = threading.Thread(target=self._work, args=(lane,), name="saving", daemon=True)
                lane.thread.start()
        self._changed.notify_all()

    def _next(self, lane: _Lane) -> tuple[Hashable, Job] | None:
        with self._changed:
            while lane.thread is threading.current_thread():
                if lane.waiting:
                    lane.running = True
                    # A move must not queue behind the erasing of a long history. All else keeps its order.
                    key = next(reversed(lane.waiting) if lane is self._urgent else iter(lane.waiting))
                    return key, lane.waiting.pop(key)
                if not lane.failed:
                    self._changed.wait()
                elif not self._changed.wait(lane.retry_at - time.monotonic()):
                    lane.retry()
        return None

    def _work(self, lane: _Lane) -> None:
        while task := self._next(lane):
            key, job = task
            trouble = None
            try:
                job()
            except Exception as error:  # Even a bug in one job must not end all saving in silence.
                trouble = trouble_kind(error)
            with self._changed:
                lane.running = False
                if trouble:
                    self._note_failure(lane, key, job, trouble)
                elif self._troubles and self._is_idle() and not any(each.failed for each in self._lanes):
                    self._note_recovery()
                self._changed.notify_all()

    def _note_failure(self, lane: _Lane, key: Hashable, job: Job, trouble: NoticeKind) -> None:
        if not lane.failed:
            lane.retry_at = time.monotonic() + RETRY_SECONDS
        if key not in lane.waiting:
            lane.failed[key] = job
        self._troubles.add(trouble)
        self._notices.over(NoticeKind.SAVING_AGAIN, self._folder)
        self._notices.give(trouble, self._folder)

    def _note_recovery(self) -> None:
        while self._troubles:
            self._notices.over(self._troubles.pop(), self._folder)
        self._notices.give(NoticeKind.SAVING_AGAIN, self._folder)
