"""Pupils' accuracy as a CSV file for a spreadsheet."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.match.coach.notation import Notation
from game.match.coach.progress import Log, Period, Series, by_conversion, by_operation
from game.match.typed_values import MONTH
from game.storage.disk.atomic import encoded, free_path, write_atomically
from game.storage.spreadsheets import AS_TEXT, spreadsheet_text
from game.storage.text_files import unwritable

# What begins with a letter and is still no text to a spreadsheet: May 5, kr 20, TRUE.
_NOT_TEXT = re.compile(
    rf"(?:{MONTH}|kr|nok|eur|usd|chf)[-./, ]*\d.*|true|false|sann|usann|wahr|falsch",
    re.IGNORECASE | re.DOTALL,
)


class Headers(NamedTuple):
    name: str
    date: str
    kind: str
    topic: str
    attempts: str
    right: str
    helped: str
    wrong: str
    missed: str
    #: Of the share that was right without help, in percent.
    accuracy: str


class Wording(NamedTuple):
    """Every word in the file, in the teacher's language."""

    headers: Headers
    #: The two entries of the column `kind`.
    conversion: str
    operation: str
    notations: Mapping[Notation, str]
    #: For "=", "+", "−", "×", "÷", and "" where none was stated.
    operations: Mapping[str, str]


def export_text(pupils: Iterable[tuple[str, Log]], wording: Wording, decimal_mark: str) -> str:
    """A row for each pupil, topic and day. The two kinds of topic each count the same attempts."""
    rows: list[Iterable[object]] = [map(_as_text, wording.headers)]
    for name, log in pupils:
        for kind, topic, series in _topics(log, wording):
            for day, tally in series:
                percent = f"{float(100 * tally.accuracy):.1f}".replace(".", decimal_mark)
                rows.append(
                    (_as_text(name), day, _as_text(kind), _as_text(topic), tally.attempts, *tally, percent)
                )
    return spreadsheet_text(rows, decimal_mark)


def free_export_path(home: Path, name: str, day: date) -> Path:
    """An earlier export is never replaced: a teacher may have worked on it."""
    folder = home / "exports"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return free_path(folder, f"{name}-{day}", ".csv")


def write_export(path: Path, pupils: Iterable[tuple[str, Log]], wording: Wording, decimal_mark: str) -> None:
    """Replaces the file whole or not at all."""
    try:
        write_atomically(path, encoded(export_text(pupils, wording, decimal_mark)))
    except OSError as error:
        raise unwritable(error) from None


def _topics(log: Log, wording: Wording) -> Iterable[tuple[str, str, Series]]:
    for (source, target), series in by_conversion(log, Period.DAY).items():
        yield wording.conversion, f"{wording.notations[source]} → {wording.notations[target]}", series
    for operation, series in by_operation(log, Period.DAY).items():
        yield wording.operation, wording.operations[operation], series


def _as_text(text: str) -> str:
    """Marks whatever a spreadsheet could take for a formula, a number, a date or a truth value."""
    text = " ".join(text.split())
    plain = not text or (text[0].isalpha() and not _NOT_TEXT.fullmatch(text))
    # A spreadsheet that expects the other separator would begin a new cell there.
    return re.sub(r"""[,;](?=[ "]*[-=+@])""", rf"\g<0>{AS_TEXT}", text if plain else AS_TEXT + text)
