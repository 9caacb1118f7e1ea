"""Finds the rows of a deck in whatever a spreadsheet saved around them."""

import csv
import io
import re
from typing import NamedTuple

from game.rules.errors import BadInput, Message

COLUMNS = ("card", "value", "face")
#: By language. Each is read whatever the language of the window.
HEADERS = {"en": COLUMNS, "nb": ("kort", "verdi", "forside"), "de": ("Karte", "Wert", "Vorderseite")}
MOST_LINES = 1000
COMMENT = "#"

_TITLES = {
    title.lower(): column
    for header in (*HEADERS.values(), ("cards", "values", "faces"))
    for title, column in zip(header, COLUMNS, strict=True)
}
_LINE_OF_CELLS = re.compile(rf'^(?![" ]*+{COMMENT}).*\w.*', re.MULTILINE)
#: The search for the separator takes seconds for a megabyte, and needs far less.
_SAMPLE_LETTERS = 20_000
_DECIMALS_CUT_OFF = re.compile(r"(?:\d+|\d*\(\d+\))\s*[%‰]?")


class Row(NamedTuple):
    #: As the spreadsheet counts.
    number: int
    card: str
    value: str
    face: str
    #: Why the cells cannot be trusted, if they cannot.
    fault: Message | None


def in_row(number: int, fault: Message | BadInput) -> Message:
    return Message("row {row}: {fault}", row=number, fault=fault)


def card_rows(text: str) -> list[Row]:
    """The rows under the header, without those that are empty, comments, or the header again."""
    if not text.strip():
        raise BadInput(Message("the file is empty"))
    if len(re.findall(r"\w.*", text)) > MOST_LINES:
        raise BadInput(
            Message("this is too long for a deck: more than {most} lines have text", most=MOST_LINES)
        )
    separator = _separator(text)
    table = _cells(text, separator)
    top = _header_index(table, separator)
    _check_quotes(table, top)
    header = _titles(table[top])
    for column in COLUMNS:
        if (count := header.count(column)) > 1:
            twice = Message("there are {count} columns named '{column}'", count=count, column=column)
            raise BadInput(in_row(top + 1, twice))
    body = {
        number: cells
        for number, cells in enumerate(table[top + 1 :], top + 2)
        if any(cells) and not _is_comment(cells, header) and not _is_header(cells)
    }
    # A spreadsheet gives every row the same width and quotes what must be quoted; a person may not.
    regular = all(len(cells) == len(header) for cells in body.values())
    rows = []
    for number, cells in body.items():
        named = dict(zip(header, cells, strict=False))
        card, value, face = (named.get(column, "") for column in COLUMNS)
        fault = None if regular and value != "0" else _split_value(separator, header, cells)
        if card or value or face:
            rows.append(Row(number, card, value, face, fault))
    return rows


def _separator(text: str) -> str:
    # Imported here, since it takes almost as long to load as the window does.
    from clevercsv import Detector

    dialect = Detector().detect("\n".join(_LINE_OF_CELLS.findall(text))[:_SAMPLE_LETTERS])
    return (dialect and dialect.delimiter) or ","


def _header_index(table: list[list[str]], separator: str) -> int:
    for index, cells in enumerate(table):
        # Words in a title are no header.
        if any(cells) and _is_header(cells) and (separator != " " or set(_titles(cells)) <= {*COLUMNS, ""}):
            return index
    raise BadInput(Message("no row names the columns 'card' and 'value': put such a header above the cards"))


def _cells(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in cells] for cells in reader]
    except csv.Error:
        fault = Message("a cell is far too long, or a quote is never closed")
        raise BadInput(in_row(reader.line_num, fault)) from None


def _check_quotes(table: list[list[str]], top: int) -> None:
    """An unclosed quote in a note would swallow the cards under it without a trace."""
    for number, cells in enumerate(table[top:], top + 1):
        if any(re.search(r"\n[SHDC](?:10|[2-9AJQK]) *[\t;,|]", cell, re.IGNORECASE) for cell in cells):
            raise BadInput(in_row(number, Message("a quote is never closed")))


def _titles(cells: list[str]) -> list[str]:
    titles = (cell.strip("\ufeff\u200b'#: ").lower() for cell in cells)
    return [_TITLES.get(title, title) for title in titles]


def _is_comment(cells: list[str], header: list[str]) -> bool:
    """The template's legend stands among the cards, wherever that column has been moved."""
    card = dict(zip(header, cells, strict=False)).get("card", "")
    return cells[0].startswith(COMMENT) or card.startswith(COMMENT)


def _is_header(cells: list[str]) -> bool:
    return {"card", "value"} <= set(_titles(cells))


def _split_value(separator: str, header: list[str], cells: list[str]) -> Message | None:
    """The complaint, if the separator seems to have cut a value in two."""
    if separator in "\t;":
        return None
    if separator == ",":
        for title, cell, following in zip(header, cells, cells[1:], strict=False):
            if title in COLUMNS[1:] and cell.lstrip("'").isdigit() and _DECIMALS_CUT_OFF.fullmatch(following):
                text = f"{cell[:20]},{following[:20]}"
                return Message(
                    "the comma in {text} may be a decimal comma or part two columns: "
                    "put the value in quotes, or separate the columns with semicolons",
                    text=text,
                )
    if any(cells[len(header) :]):
        return Message(
            "there are more cells than columns: put quotes around a cell that contains {separator}",
            separator=repr(separator),
        )
    return None
