"""The single file runs as two processes: a bootloader that unpacks it, and the game as its child."""

import _thread
import atexit
import ctypes
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

_UNPACKED = "_MEI"
_PR_SET_PDEATHSIG = 1


def end_with_bootloader(bundle: Path) -> None:
    """A bootloader that is killed cannot pass that on, and would leave the game running."""
    if not bundle.name.startswith(_UNPACKED):
        return
    bootloader = os.getppid()
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
        atexit.register(_clear_if_orphaned, bundle, bootloader)
    else:
        threading.Thread(target=_interrupt_after, args=(bootloader,), daemon=True).start()


def _clear_if_orphaned(bundle: Path, bootloader: int) -> None:
    if os.getppid() != bootloader:
        shutil.rmtree(bundle, ignore_errors=True)


def _interrupt_after(process: int) -> None:
    if sys.platform == "win32":
        import _winapi

        _winapi.WaitForSingleObject(
            _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process), _winapi.INFINITE
        )
        _thread.interrupt_main()
