"""Pupils' maths as a workbook."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.storage.disk.atomic import free_path, write_atomically
from game.storage.spreadsheets import Cell, workbook_bytes
from game.storage.text_files import unwritable


def free_export_path(folder: Path, name: str, day: date) -> Path:
    """An earlier export is never replaced: a teacher may have worked on it."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return free_path(folder, f"{name}-{day}", ".xlsx")


def write_export(path: Path, sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> None:
    """Whole or not at all."""
    try:
        write_atomically(path, workbook_bytes(sheets))
    except OSError as error:
        raise unwritable(error) from None
