"""Writing a file so that it is either all old or all new, whenever the power goes."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

#: Windows refuses to replace or remove a file while a virus scanner or another reader has it open.
_PAUSES = (0.005, 0.02, 0.03, 0.1, 0.3, 1.0) if sys.platform == "win32" else ()


def encoded(text: str) -> bytes:
    # Half a surrogate pair has no UTF-8, but its backslash form is the JSON for it.
    return text.encode("utf-8", "backslashreplace")


def draft_of(path: Path) -> Path:
    """Always the same name, so that the next write clears away what a kill left behind."""
    return path.with_name(f".{path.name}.tmp")


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem-1.suffix`, or the first higher number that would replace nothing."""
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, content: bytes, durable: bool = True) -> None:
    """Without `durable` it is safe against a kill, but against a power cut only after `make_durable`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            if durable:
                _sync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def make_durable(path: Path) -> None:
    # Windows syncs only what is open for writing.
    with path.open("r+b") as file:
        _sync(file.fileno())
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    # Makes a new name last. Windows and some file systems cannot, and the file is whole either way.
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def move(source: Path, target: Path) -> None:
    _patiently(lambda: source.replace(target))


def unlink(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(action: Callable[[], object]) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            action()
            return
        time.sleep(pause)
    action()


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, a plain fsync stops at the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
