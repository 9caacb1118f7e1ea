"""Keeps the game's processes few and small."""

import ctypes
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from pathlib import Path

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_STARTING = threading.Lock()


def spawn(name: str, target: Callable[..., None], *args: object) -> BaseProcess:
    """A running daemon of low priority, which must use no semaphores or shared memory.

    Python would start a process of 13 MB to clean those up. The child reports to the null device instead.
    """
    process = multiprocessing.get_context("spawn").Process(target=target, args=args, daemon=True, name=name)
    with _STARTING, Path(os.devnull).open("wb") as nowhere:
        tracker, resource_tracker.getfd = resource_tracker.getfd, nowhere.fileno
        try:
            process.start()
        finally:
            resource_tracker.getfd = tracker
    # From here and not in the child, so that loading Python does not cost the window a frame either.
    _lower_priority(process)
    return process


def _lower_priority(process: BaseProcess) -> None:
    if sys.platform == "win32":
        # There the sentinel is the process's handle.
        handle = ctypes.c_void_p(process.sentinel)
        ctypes.windll.kernel32.SetPriorityClass(handle, _BELOW_NORMAL_PRIORITY_CLASS)
    elif process.pid:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + _NICENESS)


def trim_heap() -> None:
    """glibc keeps what has been freed unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
