"""Finding a teacher's deck among the files, and a free place for its template."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.rules.errors import BadInput, Message
from game.storage.disk.atomic import free_path
from game.storage.spreadsheets import WORKBOOK_SUFFIXES
from game.storage.text_files import system_cause

#: Workbooks that cannot be read count too, so that whoever picks one is told how to save it.
DECK_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)


class DeckOrFolder(NamedTuple):
    path: Path
    is_folder: bool


def decks_folder(home: Path) -> Path:
    """Made if it is missing and can be."""
    folder = home / "decks"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def deck_entries(folder: Path) -> list[DeckOrFolder]:
    """The files that may be decks and then the folders, without the hidden ones."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise BadInput(Message("cannot be opened: {cause}", cause=system_cause(error))) from None
    entries = (DeckOrFolder(path, os.path.isdir(path)) for path in paths)  # noqa: PTH112 (pathlib raises without access)
    wanted = (entry for entry in entries if entry.is_folder or entry.path.suffix.lower() in DECK_SUFFIXES)
    return sorted(wanted, key=lambda entry: (entry.is_folder, entry.path.name.casefold()))


def free_template_path(home: Path, name: str) -> Path:
    return free_path(decks_folder(home), name, ".xlsx")
