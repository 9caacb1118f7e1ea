"""The blue deck as a file for a teacher to change."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.match.shipped_decks import shipped_deck
from game.rules.errors import BadInput, Message
from game.storage.deck_layouts import COMMENT, HEADERS
from game.storage.spreadsheets import AS_TEXT, WORKBOOK_SUFFIXES, spreadsheet_text, workbook_bytes
from game.storage.text_files import unwritable


def template_text(decimal_mark: str, language: str = "en", legend: Iterable[str] = ()) -> str:
    """For a spreadsheet with that decimal mark, "." or ",". Save it as UTF-8."""
    return spreadsheet_text(_rows(decimal_mark, language, legend, AS_TEXT), decimal_mark)


def _rows(decimal_mark: str, language: str, legend: Iterable[str], guard: str) -> list[tuple[str, ...]]:
    cards = [
        (card.name, guard + str(card.face).replace(".", decimal_mark), "") for card in shipped_deck("blue")
    ]
    return [HEADERS[language], *((f"{COMMENT} {line}", "", "") for line in legend), *cards]


def _legend(decimal_mark: str) -> list[Message]:
    decimal, sixth = (digits.replace(".", decimal_mark) for digits in ("0.75", "0.1(6)"))
    return [
        Message("Each row is a card. Change values or delete rows. Rows that begin with # are skipped."),
        Message("Suits: S = spades / H = hearts / D = diamonds / C = clubs."),
        Message("Ranks: A = ace / 2 to 10 / J = jack / Q = queen / K = king. SA is the ace of spades."),
        Message(
            "Write a value as 3/4 or {decimal} or 75 % or 750 ‰. Digits in brackets recur: {sixth} is 1/6.",
            decimal=decimal,
            sixth=sixth,
        ),
        Message("The column face may stay empty. Write pie 3/4 or bar 3/4 there to show a picture instead."),
        Message("It can also show a sum such as 3×4 or a label such as 5 dl."),
    ]


def write_template(
    path: Path, decimal_mark: str, language: str = "en", worded: Callable[[Message], str] = str
) -> None:
    """A workbook or CSV, as the name says. Never over a file, which may have taken an evening to write."""
    legend = [worded(line) for line in _legend(decimal_mark)]
    if path.suffix.lower() == ".xlsx":
        # An empty cell beside it lets a line of the legend run on.
        rows = [[cell or None for cell in row] for row in _rows(decimal_mark, language, legend, "")]
        data = workbook_bytes({"Vri Åtter": rows}, typed_in=True)
    elif path.suffix.lower() in WORKBOOK_SUFFIXES:
        raise BadInput(Message("a template is written as .xlsx or .csv: choose such a name"))
    else:
        guard = Message(
            "Keep the apostrophe before a value. It stops the spreadsheet from making 3/4 a date."
        )
        data = template_text(decimal_mark, language, [*legend, worded(guard)]).encode()
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise BadInput(Message("this file exists already: choose another name")) from None
    except OSError as error:
        raise unwritable(error) from None
