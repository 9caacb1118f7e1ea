"""What the player must be told about their files. The window puts it into words."""

import errno
import threading
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class NoticeKind(StrEnum):
    #: The file was set aside, and its last good copy is in use.
    DAMAGED_RESTORED = "damaged_restored"
    #: The file was set aside, and there is no good copy.
    DAMAGED = "damaged"
    #: A newer game wrote the file. It is neither used nor overwritten.
    NEWER = "newer"
    DISK_FULL = "disk_full"
    READ_ONLY = "read_only"
    WRITE_FAILED = "write_failed"
    #: Everything that was waiting has now been written.
    SAVING_AGAIN = "saving_again"
    SECOND_COPY = "second_copy"


class Notice(NamedTuple):
    kind: NoticeKind
    #: Where the file lies now, or the data folder if the trouble is not with one file.
    path: Path


def trouble_kind(error: Exception) -> NoticeKind:
    code = error.errno if isinstance(error, OSError) else None
    if code in (errno.ENOSPC, errno.EDQUOT):
        return NoticeKind.DISK_FULL
    if code in (errno.EROFS, errno.EACCES, errno.EPERM):
        return NoticeKind.READ_ONLY
    return NoticeKind.WRITE_FAILED


class Notices:
    """Filled from any thread. A notice is given once, until its trouble is over."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._given: set[Notice] = set()
        self._waiting: list[Notice] = []

    def give(self, kind: NoticeKind, path: Path) -> None:
        notice = Notice(kind, path)
        with self._guard:
            if notice not in self._given:
                self._given.add(notice)
                self._waiting.append(notice)

    def over(self, kind: NoticeKind, path: Path) -> None:
        with self._guard:
            self._given.discard(Notice(kind, path))

    def take(self) -> list[Notice]:
        with self._guard:
            taken, self._waiting = self._waiting, []
        return taken
