"""CSV that a spreadsheet opens correctly with a double click."""

import csv
import io
from collections.abc import Iterable

#: In front of a cell, it keeps the cell text however often the file is opened and saved.
AS_TEXT = "'"
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def spreadsheet_text(rows: Iterable[Iterable[object]], decimal_mark: str) -> str:
    """For a spreadsheet with that decimal mark, "." or ",". To be saved as UTF-8, line ends untouched."""
    text = io.StringIO()
    # Without the byte order mark, Excel garbles å and ‰.
    text.write("\ufeff")
    csv.writer(text, delimiter=";" if decimal_mark == "," else ",").writerows(rows)
    return text.getvalue()
