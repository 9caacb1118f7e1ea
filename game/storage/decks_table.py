"""Finds the rows of a deck in whatever a spreadsheet saved around them."""

import csv
import io
import re

from game.match.typed_values import is_value
from game.rules.errors import BadInput, Message
from game.storage.deck_layouts import (
    COLUMNS,
    COMMENT,
    Row,
    Table,
    body_of,
    in_row,
    layout_of,
    names_cards,
    names_values,
    rows_of,
    titles,
)

MOST_LINES = 1000

_LINE_OF_CELLS = re.compile(rf'^(?![" ]*+{COMMENT}).*\w.*', re.MULTILINE)
#: The search for the separator takes seconds for a megabyte, and needs far less.
_SAMPLE_LETTERS = 20_000
_DECIMALS_CUT_OFF = re.compile(r"(?:\d+|\d*\(\d+\))\s*[%‰]?")
#: The separator of a file that has a single column.
_NONE = "\x1f"
_SEPARATORS = "\t;|,"
#: Of the other signs in a line, so many are tried as the separator.
_MOST_SIGNS = 3


def text_rows(text: str) -> list[Row]:
    if not text.strip():
        raise BadInput(Message("the file is empty"))
    if len(re.findall(r"\w.*", text)) > MOST_LINES:
        raise BadInput(
            Message("this is too long for a deck: more than {most} lines have text", most=MOST_LINES)
        )
    separator = _separator(text)
    table = _cells(text, separator)
    if not any(_is_header(cells, separator) for cells in table):
        separator = _plain_separator(text)
        table = _cells(text, separator)
    elif separator == " ":
        table = [cells if _is_header(cells, " ") or not names_cards(cells) else [] for cells in table]
    layout = layout_of(table)
    if layout is None:
        raise BadInput(
            Message("no row names the columns: put 'card' and 'value' above the cards, or 'value' alone")
        )
    _check_quotes(table, max(0, layout.top))
    if "card" not in layout.header and _has_stray_quote(text, separator):
        _check_no_value_is_swallowed(table, separator)
    body, header = body_of(table, layout), layout.header
    # A spreadsheet gives every row the same width and quotes what must be quoted; a person may not.
    regular = all(len(cells) == len(header) for cells in body.values())

    def doubt(cells: list[str]) -> Message | None:
        value = dict(zip(header, cells, strict=False)).get("value")
        return None if regular and value != "0" else _split_value(separator, header, cells)

    return rows_of(body, header, doubt)


def sheet_rows(sheets: list[Table]) -> list[Row]:
    """Those of the first sheet that has any. A page of notes headed "Fractions" has none."""
    for sheet in sheets:
        layout = layout_of(sheet) if sum(map(any, sheet)) <= MOST_LINES else None
        rows = rows_of(body_of(sheet, layout), layout.header) if layout else []
        if any(row.card or is_value(row.value) for row in rows):
            return rows
    raise BadInput(
        Message(
            "no sheet holds a deck: it needs a header such as 'card' and 'value', and at most {most} rows",
            most=MOST_LINES,
        )
    )


def _separator(text: str) -> str:
    # Imported here, since it takes almost as long to load as the window does.
    from clevercsv import Detector

    dialect = Detector().detect("\n".join(_LINE_OF_CELLS.findall(text))[:_SAMPLE_LETTERS])
    return (dialect and dialect.delimiter) or ","


def _plain_separator(text: str) -> str:
    """Where the library misses a rare sign, or takes a slash or a decimal comma for the separator."""
    lines = _LINE_OF_CELLS.findall(text)
    for line in lines:
        signs: list[str] = re.findall(r'[^\w "]', line)
        for sign in list(dict.fromkeys(signs))[:_MOST_SIGNS]:
            if names_cards(line.replace('"', "").split(sign)):
                return sign
    for line in reversed(lines):
        for sign in (_NONE, *_SEPARATORS):
            if names_values(line.replace('"', "").split(sign)):
                return sign
    for sign in _SEPARATORS:
        if 2 * sum(sign in line and not is_value(line) for line in lines) > len(lines):
            return sign
    return _NONE


def _is_header(cells: list[str], separator: str) -> bool:
    """Words in a title are no header."""
    return names_cards(cells) and (separator != " " or set(titles(cells)) <= {*COLUMNS, ""})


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


def _has_stray_quote(text: str, separator: str) -> bool:
    try:
        list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _check_no_value_is_swallowed(table: list[list[str]], separator: str) -> None:
    for number, cells in enumerate(table, 1):
        swallowed = (line for cell in cells for line in cell.split("\n")[1:])
        if any(is_value(part) for line in swallowed for part in line.split(separator) if part):
            raise BadInput(in_row(number, Message("a quote is never closed")))


def _split_value(separator: str, header: list[str], cells: list[str]) -> Message | None:
    """The complaint, if the separator seems to have cut a value in two."""
    if separator in "\t;":
        return None
    if separator == ",":
        for title, cell, following in zip(header, cells, cells[1:], strict=False):
            if (
                title in (*COLUMNS[1:], "decimal", "percent")
                and cell.lstrip("'").isdigit()
                and _DECIMALS_CUT_OFF.fullmatch(following)
            ):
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
