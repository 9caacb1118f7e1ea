"""The files in the data folder. Each has a last good copy, and a damaged one is set aside."""

import errno
import glob
import itertools
import json
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.match.fields import NewerFormat
from game.rules.errors import BadInput
from game.storage.disk.atomic import draft_of, make_durable, move, unlink, write_atomically
from game.storage.disk.locks import Locks
from game.storage.disk.notices import NoticeKind, Notices, trouble_kind
from game.storage.disk.unsaved_files import UnsavedFiles
from game.storage.disk.writer import Writer

T = TypeVar("T")

_FOLDER_LOCK = "folder"
_PATIENCE = 2.0


class FileStore:
    """A file's name is its path within the folder, such as `matches/a.json`."""

    def __init__(self, folder: Path, notices: Notices | None = None) -> None:
        self.folder = folder
        self.notices = notices or Notices()
        self.locks = Locks(folder / "locks")
        self.unsaved = UnsavedFiles(folder)
        self.writer = Writer(folder, self.notices)
        self._copies = folder / "last-good"
        self._damaged = folder / "damaged"
        self._turn = threading.RLock()
        self._depth = 0
        self._written: set[str] = set()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keeps other threads and other copies of the game from changing files that they share."""
        with self._turn:
            if not self.locks.take(_FOLDER_LOCK, _PATIENCE):
                raise TimeoutError("another copy of the game does not let go of the data folder")
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth:
                    self.locks.release(_FOLDER_LOCK)

    def read(self, name: str, reader: Callable[[Path], T]) -> T | None:
        """The best that can be had of a file, whatever the state of the disk."""
        try:
            return self.read_to_change(name, reader)
        except NewerFormat:
            return None
        except OSError as error:
            copy = _attempt(reader, self._copies / name)
            if not _can_be_read(self.folder / name):
                self.notices.give(trouble_kind(error), self.folder)
            else:
                kind = NoticeKind.DAMAGED if copy is None else NoticeKind.DAMAGED_RESTORED
                self.notices.give(kind, self.folder / name)
            return copy

    def read_to_change(self, name: str, reader: Callable[[Path], T]) -> T | None:
        """Reads a file, mending it if need be. Raises NewerFormat or OSError unless it may be overwritten."""
        path = self.folder / name
        if _is_missing(path):
            return None
        if (value := self._unless_damaged(reader, path)) is not None:
            return value
        with self.alone():
            # Someone else may have mended it meanwhile.
            if (value := self._unless_damaged(reader, path)) is not None or _is_missing(path):
                return value
            if not _can_be_read(path):
                raise PermissionError(errno.EACCES, "the file cannot be read", str(path))
            return self._mend(name, reader)

    def _unless_damaged(self, reader: Callable[[Path], T], path: Path) -> T | None:
        try:
            return reader(path)
        except NewerFormat:
            self.notices.give(NoticeKind.NEWER, path)
            raise
        except (BadInput, OSError):
            return None

    def _mend(self, name: str, reader: Callable[[Path], T]) -> T | None:
        path, copy = self.folder / name, self._copies / name
        value = _attempt(reader, copy)
        if value is None:
            if copy.exists():
                move(copy, self._place_aside(name))
            move(path, aside := self._place_aside(name))
            self.notices.give(NoticeKind.DAMAGED, aside)
            return None
        aside = self._place_aside(name)
        try:
            # With a link, the name is never missing, and a missing file would pass for a deleted one.
            os.link(path, aside)
        except OSError:
            move(path, aside)
        try:
            write_atomically(path, copy.read_bytes())
        except OSError:
            if path.exists():
                aside.unlink()
            else:
                move(aside, path)
            raise
        self.notices.give(NoticeKind.DAMAGED_RESTORED, aside)
        return value

    def _place_aside(self, name: str) -> Path:
        base = self._damaged / name
        base.parent.mkdir(parents=True, exist_ok=True)
        places = (base.with_name(f"{base.stem}.{number}{base.suffix}") for number in itertools.count(1))
        return next(place for place in places if not place.exists())

    def write(self, name: str, content: bytes) -> None:
        """Raises OSError only if the file itself is unchanged, so that a retry never does a thing twice."""
        write_atomically(self.folder / name, content)
        self.unsaved.drop(name)
        with suppress(OSError):
            write_atomically(self._copies / name, content)

    def write_first_sync_later(self, name: str, content: bytes) -> None:
        """Like `write`, but the file is in place before any fsync, however slow the disk.

        Should a power cut tear the file before the fsync, the copy has the state before it.
        """
        path, copy = self.folder / name, self._copies / name
        # A file that was put here by hand has no copy to fall back on.
        by_hand = name not in self._written and path.exists() and not copy.exists()
        write_atomically(path, content, durable=by_hand)
        self._written.add(name)
        self.unsaved.drop(name)
        self.writer.submit(name, partial(self._settle, name, content))

    def _settle(self, name: str, content: bytes) -> None:
        with suppress(OSError):
            make_durable(self.folder / name)
        with suppress(FileNotFoundError):
            write_atomically(self._copies / name, content)
        # Erased meanwhile, from the other lane.
        if _is_missing(self.folder / name):
            unlink(self._copies / name)

    def remove(self, name: str) -> None:
        """Removes a file or a folder, with its last good copy and whatever of it was set aside."""
        for waiting in self.unsaved.claim(f"{glob.escape(name)}/*"):
            self.unsaved.drop(f"{name}/{waiting.name}")
        self.unsaved.drop(name)
        for path in (self.folder / name, self._copies / name, self._damaged / name):
            if path.is_dir():
                shutil.rmtree(path)
            for file in (draft_of(path), path):
                if not _is_missing(file):
                    unlink(file)
        base = self._damaged / name
        with suppress(FileNotFoundError, NotADirectoryError):
            for path in base.parent.iterdir():
                if Path(path.stem).stem == base.stem and path.is_file():
                    path.unlink()

    def blot_out(self, name: str, text: str) -> None:
        """Empties a JSON string in all that was set aside of a file."""
        base, quoted = self._damaged / name, json.dumps(text, ensure_ascii=False).encode(errors="replace")
        for path in base.parent.glob(f"{base.stem}.*{base.suffix}"):
            if path.is_file() and quoted in (content := path.read_bytes()):
                write_atomically(path, content.replace(quoted, b'""'))

    def close(self) -> None:
        self.unsaved.close()
        self.locks.release_all()


def _attempt(reader: Callable[[Path], T], path: Path) -> T | None:
    try:
        return reader(path)
    except (BadInput, OSError):
        return None


def _is_missing(path: Path) -> bool:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return True
    return False


def _can_be_read(path: Path) -> bool:
    """False for a file that is forbidden or busy, which says nothing against what it holds."""
    try:
        if path.is_file():
            path.open("rb").close()
    except OSError as error:
        return error.errno == errno.EIO
    return True
