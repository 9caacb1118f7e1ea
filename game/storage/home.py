"""The player's data folder: settings, profiles and matches. Trouble with the disk is never an exception."""

import atexit
import os
import secrets
import sys
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from game.storage.classes import Classes
from game.storage.disk.documents import Document
from game.storage.disk.file_store import FileStore
from game.storage.disk.notices import Notice, NoticeKind, trouble_kind
from game.storage.evening import Evening
from game.storage.matches.saves import Matches
from game.storage.phones import Phones
from game.storage.profiles import Profiles
from game.storage.settings import SETTINGS, Settings, with_changes

PORTABLE_FOLDER = "elevens-data"

_RUNNING = "running-"


def default_folder() -> Path:
    if chosen := os.environ.get("ELEVENS_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (pathlib raises for an unknown user)
    if getattr(sys, "frozen", False):
        program = Path(sys.executable)
        # On macOS the program that a person sees is the bundle around the executable.
        program = next((parent for parent in program.parents if parent.suffix == ".app"), program)
        with suppress(OSError):
            if program.with_name(PORTABLE_FOLDER).is_dir():
                return program.with_name(PORTABLE_FOLDER)
    # Imported here, since it takes as long as opening the folder does.
    from platformdirs import user_data_path

    return user_data_path("elevens-and-eights", appauthor=False)


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or default_folder()).absolute()
        self._files = FileStore(self.folder)
        self._announce()
        self._settings = Document(self._files, SETTINGS)
        self.matches = Matches(self._files)
        self.profiles = Profiles(self._files, self.matches)
        self.evening = Evening(self._files, self.matches)
        self.phones = Phones(self._files)
        self.classes = Classes(self._files, self.profiles)
        # The writer is a daemon thread, which an exit would not wait for.
        atexit.register(self.close)

    def _announce(self) -> None:
        locks, notices = self._files.locks, self._files.notices
        try:
            locks.take(_RUNNING + secrets.token_hex(4))
        except OSError as error:
            notices.give(trouble_kind(error), self.folder)
        if any(name.startswith(_RUNNING) for name in locks.held_elsewhere()):
            notices.give(NoticeKind.SECOND_COPY, self.folder)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        """Raises BadInput for a value that the setting cannot have, and then changes nothing."""
        seen = self.settings
        # Copied, since the writer reads them later.
        fixed = {name: dict(value) if isinstance(value, dict) else value for name, value in changes.items()}
        self._settings.change(lambda settings: with_changes(settings, seen, fixed))

    def at_school(self) -> "Home":
        """The same in all but its matches, which are a lesson's and in none of the family's lists."""
        school = copy(self)
        school.matches = self.classes.matches
        return school

    def take_notices(self) -> list[Notice]:
        """What has not been told yet. Cheap enough for every frame."""
        return self._files.notices.take()

    @property
    def unsaved(self) -> bool:
        """Whether something could not be written to the folder, and is still being tried."""
        return self._files.writer.in_trouble

    def write_crash_log(self, error: BaseException) -> Path | None:
        # Imported here, since a normal start has no use for it.
        from game.storage.disk.crash_log import write_crash_log

        return write_crash_log(error, self.folder / "logs")

    def flush(self) -> None:
        """Waits until everything is written, or has failed once more."""
        self._files.writer.flush()
        self.classes.flush()

    def close(self) -> None:
        atexit.unregister(self.close)
        self.classes.close()
        self._files.writer.close()
        self.matches.close()
        self._files.close()
