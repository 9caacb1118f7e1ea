"""A report of an unexpected error, for the player to pass on."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.storage.atomic import encoded


def write_crash_log(error: BaseException, folder: Path) -> Path | None:
    """Writes to the folder, or else to the temp folder. None if neither can be written."""
    now = datetime.now().astimezone()
    report = (
        f"Elevens & Eights {__version__}\n{now.isoformat(timespec='seconds')}\n"
        f"Python {platform.python_version()} on {platform.platform()}\n\n"
        + "".join(traceback.format_exception(error))
    )
    for place in (folder, None):
        with suppress(OSError):
            if place:
                place.mkdir(parents=True, exist_ok=True)
            descriptor, name = tempfile.mkstemp(".txt", f"elevens-crash-{now:%Y%m%d-%H%M%S}-", place)
            with os.fdopen(descriptor, "wb") as file:
                file.write(encoded(report))
            return Path(name)
    return None
