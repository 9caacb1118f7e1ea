import io
from datetime import date, datetime

import openpyxl

from game.storage.spreadsheets import workbook_bytes


def test_text_stays_text_in_a_workbook_and_numbers_stay_numbers():
    texts = ["=1+1", "3/4", "#N/A", "TRUE", "007", "'Bjørn", "May 5"]
    rows = [texts, [3, 62.5, date(2027, 3, 4), None, "bell\x07"]]
    sheet = openpyxl.load_workbook(io.BytesIO(workbook_bytes({"7A: 1/2": rows}))).active
    assert sheet.title == "7A  1 2"
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in texts]
    assert [cell.value for cell in sheet[2]][:5] == [3, 62.5, datetime(2027, 3, 4), None, "bell\ufffd"]
