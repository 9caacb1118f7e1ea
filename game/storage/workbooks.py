"""The sheets of an .xlsx or .ods file, each cell as text in the notation that it shows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.rules.errors import BadInput, Message
from game.storage.cell_numbers import format_of, shown_number
from game.storage.text_files import read_bytes

LIMIT_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 10_000_000
#: So much of a workbook is looked at.
MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 10, 2000, 50

Sheet = list[list[str]]

_LONGEST_CELL = 200
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style")
)


def read_sheets(path: Path) -> list[Sheet]:
    data = read_bytes(path, LIMIT_BYTES)
    if not data:
        raise BadInput(Message("the file is empty"))
    if not data.startswith(b"PK") or path.suffix.lower() == ".numbers":
        raise BadInput(
            Message(
                "this workbook is of another kind, or has a password: save it as .xlsx or .ods, without one"
            )
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
            if "content.xml" in archive.namelist():
                return _ods_sheets(archive.read("content.xml"))
        return _xlsx_sheets(data)
    except BadInput:
        raise
    except Exception:
        # The libraries answer a damaged file with errors of a dozen kinds.
        raise BadInput(
            Message("this workbook is damaged, or has a password: open it and save it again, without one")
        ) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    """A part is never unpacked beyond the size that it states. An XML entity would grow after that."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES or any(
        b"<!ENTITY" in _unpacked(archive, part).replace(b"\0", b"") for part in parts
    ):
        raise BadInput(
            Message(
                "this workbook unpacks to more than {limit:,} bytes: copy what you need into a new one",
                limit=MOST_UNPACKED_BYTES,
            )
        )


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Raises for a part that holds more than it states, which a plain `read` would first unpack whole."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(part) as file:
        return file.read(part.file_size + 1)


def _xlsx_sheets(data: bytes) -> list[Sheet]:
    # Imported here, since it takes longer to load than the window does.
    from openpyxl import load_workbook

    # It warns of every feature that it skips.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MOST_SHEETS]
        return [
            [list(map(_xlsx_cell, row)) for row in sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)]
            for sheet in sheets
        ]


def _xlsx_cell(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case date() as day:
            return f"{day:%Y-%m-%d}"
        case time() | timedelta() | bool() | str():
            return str(cell.value)[:_LONGEST_CELL].strip()
    return shown_number(cell.value, cell.number_format)


def _ods_sheets(content: bytes) -> list[Sheet]:
    book, sheets = ElementTree.fromstring(content), []
    hidden = {
        style.get(f"{_STYLE}name")
        for style in book.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    visible = [
        table for table in book.iter(f"{_TABLE}table") if table.get(f"{_TABLE}style-name") not in hidden
    ]
    for table in visible[:MOST_SHEETS]:
        rows: Sheet = []
        for row in table.iter(f"{_TABLE}table-row"):
            if len(rows) == MOST_ROWS:
                break
            cells: list[str] = []
            for cell in row[:MOST_COLUMNS]:
                cells += [_ods_cell(cell)] * _repeats(cell, "columns", MOST_COLUMNS - len(cells))
            rows += [cells] * _repeats(row, "rows", MOST_ROWS - len(rows))
        sheets.append(rows)
    return sheets


def _repeats(element: ElementTree.Element, what: str, room: int) -> int:
    return min(int(element.get(f"{_TABLE}number-{what}-repeated", 1)), room)


def _ods_cell(cell: ElementTree.Element) -> str:
    # Only the cell's own paragraphs: a comment on it has some too.
    shown = " ".join("".join(_pieces(line)) for line in cell.findall(f"{_TEXT}p"))[:_LONGEST_CELL].strip()
    if day := cell.get(f"{_OFFICE}date-value"):
        return day[:10]
    number = cell.get(f"{_OFFICE}value")
    return shown_number(float(number), format_of(shown)) if number and re.search(r"\d", shown) else shown


def _pieces(element: ElementTree.Element) -> Iterator[str]:
    yield " " if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break") else element.text or ""
    for child in element:
        yield from _pieces(child)
        yield child.tail or ""
