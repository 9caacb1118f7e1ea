"""A report of an unexpected error, for the player to pass on."""

import platform
import secrets
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.storage.disk.atomic import encoded, write_atomically


def write_crash_log(error: BaseException, folder: Path) -> Path | None:
    """Writes to the folder, or else to the temp folder. None if neither can be written."""
    now = datetime.now().astimezone()
    report = (
        f"Elevens & Eights {__version__}\n{now.isoformat(timespec='seconds')}\n"
        f"Python {platform.python_version()} on {platform.platform()}\n\n"
        + "".join(traceback.format_exception(error))
    )
    name = f"elevens-crash-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.txt"
    for place in (lambda: folder, tempfile.gettempdir):
        with suppress(OSError):
            write_atomically(path := Path(place(), name), encoded(report))
            return path
    return None
