"""Where a file waits in the temp folder while the data folder is full or read-only."""

import os
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.disk.atomic import write_atomically
from game.storage.disk.locks import Locks


class UnsavedFiles:
    """Files go by their names in the data folder. Nothing raises: the player was told of the first try."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._locks: Locks | None = None

    def _open(self, create: bool = False) -> tuple[Path, Locks]:
        # On Windows each user has a temp folder of their own.
        owner = 0 if sys.platform == "win32" else os.getuid()
        mark = zlib.crc32(os.fsencode(f"{owner} {self._home}"))
        folder = Path(tempfile.gettempdir()) / f"elevens-unsaved-{mark:08x}"
        if create:
            folder.mkdir(mode=0o700, exist_ok=True)
        if folder.lstat().st_uid != owner:
            raise PermissionError("the temp folder is shared, and someone else made this one")
        self._locks = self._locks or Locks(folder)
        return folder, self._locks

    def keep(self, name: str, content: bytes) -> bool:
        """False if another copy of the game keeps a file here under the same name."""
        with suppress(OSError):
            folder, locks = self._open(create=True)
            if not locks.take(_lock_of(name)):
                return False
            write_atomically(folder / name, content)
        return True

    def claim(self, pattern: str) -> list[Path]:
        """The files that earlier runs have left here, by a glob pattern."""
        try:
            folder, locks = self._open()
            found = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}
            return [path for name, path in found.items() if locks.take(_lock_of(name), patience=0)]
        except OSError:
            return []

    def drop(self, name: str) -> None:
        if self._locks is None:
            return
        with suppress(OSError):
            folder, locks = self._open()
            if locks.take(_lock_of(name), patience=0):
                (folder / name).unlink(missing_ok=True)
                locks.release(_lock_of(name))

    def close(self) -> None:
        if self._locks:
            self._locks.release_all()


def _lock_of(name: str) -> str:
    return name.replace("/", "-")
