"""CSV files and workbooks that a spreadsheet opens correctly with a double click."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

#: In front of a cell, it keeps the cell text however often the file is opened and saved.
AS_TEXT = "'"
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

#: None leaves the cell empty.
Cell = str | int | float | date | None

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_SHEET_NAME = re.compile(r"[][\\/*?:']")
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 10, 40
_TEXT_FORMAT = "@"


def spreadsheet_text(rows: Iterable[Iterable[object]], decimal_mark: str) -> str:
    """For a spreadsheet with that decimal mark, "." or ",". To be saved as UTF-8, line ends untouched."""
    text = io.StringIO()
    # Without the byte order mark, Excel garbles å and ‰.
    text.write("\ufeff")
    csv.writer(text, delimiter=";" if decimal_mark == "," else ",").writerows(rows)
    return text.getvalue()


def workbook_bytes(sheets: Mapping[str, Iterable[Sequence[Cell]]], typed_in: bool = False) -> bytes:
    """An .xlsx file with these sheets, by name. The first row of each is its header.

    A string stays text whatever it looks like, and needs no `AS_TEXT`. With `typed_in`, so does all
    that is later typed into the columns.
    """
    # Imported here, since it takes longer to load than the window does.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(_NOT_IN_SHEET_NAME.sub(" ", name)[:_LONGEST_SHEET_NAME])
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                if isinstance(value, str):
                    cell.value = _NOT_IN_XML.sub("\ufffd", value)
                    # openpyxl would make a formula of "=…", and an error of "#N/A".
                    cell.data_type, cell.number_format = "s", _TEXT_FORMAT
                else:
                    cell.value = value
                if number == 1:
                    cell.font = Font(name="Calibri", size=11, bold=True)
        for column, values in enumerate(sheet.iter_cols(values_only=True), 1):
            longest = max(len(str(value or "")) for value in values)
            shape = sheet.column_dimensions[get_column_letter(column)]
            shape.width = min(max(longest + 3, _NARROWEST), _WIDEST)
            if typed_in:
                shape.number_format = _TEXT_FORMAT
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
