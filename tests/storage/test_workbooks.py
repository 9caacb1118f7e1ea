import zipfile
from datetime import date

import pytest

from game.match.shipped_decks import shipped_deck
from game.rules.errors import BadInput
from game.storage.deck_template import write_template
from game.storage.decks import read_deck
from game.storage.spreadsheets import workbook_bytes
from game.storage.workbooks import read_sheets
from tests.paths import DATA

ODS = DATA / "decks" / "notations.ods"


@pytest.mark.parametrize("suffix", [".ods", ".xlsx"])
def test_each_cell_keeps_its_notation_and_its_exact_value(suffix):
    """Saved by LibreOffice, with the deck on the second sheet. 12.5 % is shown as 13%, and 0.(3) as 0.33."""
    assert " | ".join(str(card.face) for card in read_deck(ODS.with_suffix(suffix))) == (
        "3/4 | 75 % | 0.75 | 0.50 | 6/8 | 1 1/2 | 3/2 | 12.5 % | 12.5 % | 33 1/3 % | 0.(3) | 0.1(6) | "
        "750 ‰ | 1.125 | 1250 | 3/20 | 1 | 2 | 3/4 | 1.125 | 0.5 | pie 1/2 | 30/100 | 7 % | 0.00025 | "
        '0.5 "5 dl" | 3 × 4'
    )


@pytest.mark.parametrize(("mark", "language"), [(".", "en"), (",", "de")])
def test_the_template_as_a_workbook_is_the_blue_deck(tmp_path, mark, language):
    write_template(tmp_path / "deck.XLSX", mark, language)
    assert read_deck(tmp_path / "deck.XLSX") == shipped_deck("blue")
    with pytest.raises(BadInput, match=r"as \.xlsx or \.csv"):
        write_template(tmp_path / "deck.ods", mark)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook_bytes({"a": [["value"], [date(2027, 3, 4)]]}), "row 2: '2027-03-04' is a date"),
        (workbook_bytes({"a": [["value"], [-0.5]]}), "row 2: '-0.5' is negative"),
        (workbook_bytes({"a": [["Brøk"], ["Les dette først"]]}), "no sheet holds a deck"),
        (b"\xd0\xcf\x11\xe0", "another kind, or has a password"),
        (ODS.read_bytes()[:5000], "damaged"),
        (b"", "empty"),
    ],
    ids=range(6),
)
def test_a_workbook_that_will_not_do_says_why(tmp_path, data, message):
    (path := tmp_path / "deck.xlsx").write_bytes(data)
    with pytest.raises(BadInput, match=message):
        read_deck(path)


@pytest.mark.parametrize("content", [b" " * 10_000_001, b'<!DOCTYPE a [<!ENTITY b "c">]><a/>'], ids=range(2))
def test_a_workbook_that_would_grow_huge_is_not_unpacked(tmp_path, content):
    with zipfile.ZipFile(path := tmp_path / "deck.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    with pytest.raises(BadInput, match="unpacks to more than 10,000,000 bytes: copy what you need"):
        read_deck(path)


def test_a_row_that_is_repeated_without_end_is_cut_off(tmp_path):
    content = zipfile.ZipFile(ODS).read("content.xml")
    endless = content.replace(
        b"<table:table-row ", b'<table:table-row table:number-rows-repeated="9999999999" ', 1
    )
    with zipfile.ZipFile(path := tmp_path / "deck.ods", "w") as archive:
        archive.writestr("content.xml", endless)
    assert read_deck(path) == read_deck(ODS)


def test_a_hidden_sheet_is_passed_over(tmp_path):
    content = zipfile.ZipFile(ODS).read("content.xml")
    with zipfile.ZipFile(path := tmp_path / "deck.ods", "w") as archive:
        archive.writestr("content.xml", content.replace(b'table:display="true"', b'table:display="false"', 1))
    assert read_sheets(path) == read_sheets(ODS)[1:]
