"""Shows a folder in the system's file manager."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

_OPENERS = (("xdg-open",), ("gio", "open"))
#: On some desktops the opener lives as long as the file manager does, and how that ends is not our news.
_OPENING_SECONDS = 10


def show_folder(folder: Path, failed: Callable[[], object]) -> None:
    """Returns at once. `failed` is called from another thread."""
    threading.Thread(target=_show, args=(folder.absolute(), failed), name="folder", daemon=True).start()


def _show(folder: Path, failed: Callable[[], object]) -> None:
    try:
        opened = folder.is_dir() and _open(folder)
    except OSError:
        opened = False
    if not opened:
        failed()


def _open(folder: Path) -> bool:
    if sys.platform == "win32":
        os.startfile(folder)
        return True
    openers = [("open",)] if sys.platform == "darwin" else _OPENERS
    return any(_succeeds([*opener, str(folder)]) for opener in openers if shutil.which(opener[0]))


def _succeeds(command: list[str]) -> bool:
    nowhere = subprocess.DEVNULL
    # In a session of its own, so that Ctrl+C in the game's terminal does not close it.
    opener = subprocess.Popen(
        command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=_environment(), start_new_session=True
    )
    try:
        return opener.wait(_OPENING_SECONDS) == 0
    except subprocess.TimeoutExpired:
        opener.wait()
        return True


def _environment() -> dict[str, str]:
    """As the game itself was given it: the system's programs must not load a frozen build's libraries."""
    if not getattr(sys, "frozen", False):
        return dict(os.environ)
    ours = ("LD_LIBRARY_PATH", "_PYI_")
    given = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    if libraries := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        given["LD_LIBRARY_PATH"] = libraries
    return given
