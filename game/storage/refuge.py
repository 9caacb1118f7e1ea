"""Where a match waits in the temp folder while the data folder is full or read-only."""

import os
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.atomic import write_atomically
from game.storage.history import SUFFIX
from game.storage.locks import Locks


class Refuge:
    """Never raises: it is a second try, and the player has been told of the first."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._locks: Locks | None = None

    def _open(self, create: bool) -> tuple[Path, Locks]:
        # On Windows each user has a temp folder of their own.
        owner = 0 if sys.platform == "win32" else os.getuid()
        mark = zlib.crc32(os.fsencode(f"{owner} {self._home}"))
        folder = Path(tempfile.gettempdir()) / f"elevens-unsaved-{mark:08x}"
        if create:
            folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        if sys.platform != "win32" and status.st_uid != owner:
            raise PermissionError("the temp folder is shared, and someone else made this one")
        self._locks = self._locks or Locks(folder)
        return folder, self._locks

    def keep(self, match_id: str, content: bytes) -> bool:
        """False if another copy of the game keeps a match here under the same id."""
        with suppress(OSError):
            folder, locks = self._open(create=True)
            if not locks.take(match_id):
                return False
            write_atomically(folder / (match_id + SUFFIX), content)
        return True

    def claim_all(self) -> list[Path]:
        """The records that earlier runs have left here."""
        try:
            folder, locks = self._open(create=False)
            return [path for path in folder.glob("*" + SUFFIX) if locks.take(path.stem, patience=0)]
        except OSError:
            return []

    def drop(self, match_id: str) -> None:
        if self._locks is None:
            return
        with suppress(OSError):
            folder, locks = self._open(create=False)
            if locks.take(match_id, patience=0):
                (folder / (match_id + SUFFIX)).unlink(missing_ok=True)
                locks.release(match_id)

    def close(self) -> None:
        if self._locks:
            self._locks.release_all()
