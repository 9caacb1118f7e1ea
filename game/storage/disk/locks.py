"""Named locks between running copies of the game. The system frees them when their process dies."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from filelock import lock_descriptor

_WINDOWS = os.name == "nt"
_SUFFIX = ".lock"
_POLL = 0.005
#: A copy that only looks whether a lock is held holds it for an instant, so `take` waits this long.
_GLANCE = 0.05


class Locks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._guard = threading.Lock()
        self._held: dict[str, int] = {}

    def take(self, name: str, patience: float = _GLANCE) -> bool:
        """False if another copy holds the lock. Raises OSError if its file cannot be made."""
        deadline = time.monotonic() + patience
        while not self._try(name):
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL)
        return True

    def _try(self, name: str) -> bool:
        path = self._folder / (name + _SUFFIX)
        with self._guard:
            if name in self._held:
                return True
            self._folder.mkdir(parents=True, exist_ok=True)
            descriptor = _locked(path)
            if descriptor is not None:
                self._held[name] = descriptor
            return descriptor is not None

    def release(self, name: str) -> None:
        with self._guard:
            if name in self._held:
                _discard(self._folder / (name + _SUFFIX), self._held.pop(name))

    def release_all(self) -> None:
        for name in list(self._held):
            self.release(name)

    def held_elsewhere(self) -> set[str]:
        """The names that other copies hold. What killed copies left behind is cleared away."""
        names = set()
        with self._guard:
            for path in _lock_files(self._folder):
                if path.stem in self._held:
                    continue
                with suppress(OSError):
                    descriptor = _locked(path)
                    if descriptor is not None:
                        _discard(path, descriptor)
                    elif path.exists():
                        names.add(path.stem)
        return names


def _lock_files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix == _SUFFIX]
    except OSError:
        return []


def _opened(path: Path) -> int:
    flags = os.O_RDWR | os.O_CREAT
    if _WINDOWS:
        # There, a file cannot be opened in the instant in which another copy tries to remove it.
        with suppress(PermissionError):
            return os.open(path, flags, 0o666)
        time.sleep(_GLANCE)
    return os.open(path, flags, 0o666)


def _locked(path: Path) -> int | None:
    descriptor = _opened(path)
    try:
        won = lock_descriptor(descriptor, blocking=False)
    except OSError:
        # Some network drives have no locks. Saving must go on, and a match is still checked before a write.
        return descriptor
    with suppress(OSError):
        # Except on Windows, the last holder may have removed the file after it was opened here.
        if won and (_WINDOWS or os.path.samestat(os.fstat(descriptor), path.stat())):
            return descriptor
    os.close(descriptor)
    return None


def _discard(path: Path, descriptor: int) -> None:
    # POSIX must remove the file while it is locked. Windows can only once nobody has it open.
    if _WINDOWS:
        os.close(descriptor)
    with suppress(OSError):
        path.unlink()
    if not _WINDOWS:
        os.close(descriptor)
