"""The thread that does all saving, so that no frame waits for the disk."""

import threading
import time
from collections.abc import Callable, Hashable
from pathlib import Path

from game.storage.notices import NoticeKind, Notices, trouble_kind

Job = Callable[[], None]

RETRY_SECONDS = 2.0


class Writer:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder = folder
        self._notices = notices
        self._changed = threading.Condition()
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._troubles: set[NoticeKind] = set()
        self._retry_at = 0.0
        self._running = False
        self._thread: threading.Thread | None = None
        # Started now, since starting a thread would hold up the frame of the first move.
        with self._changed:
            self._wake()

    @property
    def in_trouble(self) -> bool:
        return bool(self._troubles)

    def submit(self, key: Hashable, job: Job) -> None:
        """A job replaces any that waits under its key. One that fails is kept and tried again."""
        with self._changed:
            self._failed.pop(key, None)
            self._waiting.pop(key, None)
            self._waiting[key] = job
            self._wake()

    def flush(self) -> None:
        """Returns when every job has been done, or has failed once more."""
        with self._changed:
            self._retry()
            self._wake()
            self._changed.wait_for(lambda: not self._waiting and not self._running)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._failed.clear()
            self._thread = None
            self._changed.notify_all()

    def _wake(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="saving", daemon=True)
            self._thread.start()
        self._changed.notify_all()

    def _retry(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}

    def _next(self) -> tuple[Hashable, Job] | None:
        with self._changed:
            while self._thread is threading.current_thread():
                if self._waiting:
                    self._running = True
                    # The newest first: a move must not queue behind the erasing of a long history.
                    return self._waiting.popitem()
                if not self._failed:
                    self._changed.wait()
                elif not self._changed.wait(self._retry_at - time.monotonic()):
                    self._retry()
        return None

    def _work(self) -> None:
        while task := self._next():
            key, job = task
            trouble = None
            try:
                job()
            except Exception as error:  # Even a bug in one job must not end all saving in silence.
                trouble = trouble_kind(error)
            with self._changed:
                if trouble:
                    self._note_failure(key, job, trouble)
                elif self._troubles and not self._failed and not self._waiting:
                    self._note_recovery()
                self._running = False
                self._changed.notify_all()

    def _note_failure(self, key: Hashable, job: Job, trouble: NoticeKind) -> None:
        if not self._failed:
            self._retry_at = time.monotonic() + RETRY_SECONDS
        if key not in self._waiting:
            self._failed[key] = job
        self._troubles.add(trouble)
        self._notices.over(NoticeKind.SAVING_AGAIN, self._folder)
        self._notices.give(trouble, self._folder)

    def _note_recovery(self) -> None:
        while self._troubles:
            self._notices.over(self._troubles.pop(), self._folder)
        self._notices.give(NoticeKind.SAVING_AGAIN, self._folder)
