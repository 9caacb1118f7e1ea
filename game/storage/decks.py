"""A teacher's own deck as a CSV or TSV file."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from game.match.own_deck import NAMES, check_size, own_card
from game.match.shipped_decks import shipped_deck
from game.match.typed_values import decimal_mark_of, is_rounded, read_value, rounded_from
from game.rules.errors import BadInput, Message, quoted
from game.rules.vri.cards import Deck, MathsCard
from game.rules.vri.faces import Face
from game.storage.decks_table import COMMENT, HEADERS, Row, card_rows, in_row
from game.storage.spreadsheets import AS_TEXT, WORKBOOK_SUFFIXES, spreadsheet_text
from game.storage.text_files import read_text, unwritable

LIMIT_BYTES = 1_000_000

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\u200b")
_MOST_ROWS_NAMED = 8


def read_deck(path: Path) -> Deck:
    """The cards in the order of the file. An error names the row and the cause, but not the file."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        raise BadInput(Message("this is a workbook: save it as CSV from the spreadsheet"))
    return parse_deck(read_text(path, LIMIT_BYTES, legacy=True))


def parse_deck(text: str) -> Deck:
    rows = card_rows(text)
    mark = decimal_mark_of([cell for row in rows for cell in (row.value, row.face)])
    cards = []
    first_rows: dict[str, int] = {}
    faults: dict[int, BadInput] = {}
    for row in rows:
        try:
            card = _card(row, mark)
            if first_rows.setdefault(card.name, row.number) != row.number:
                raise BadInput(
                    Message(
                        "{card} is a duplicate: it is in row {row} already",
                        card=card.name,
                        row=first_rows[card.name],
                    )
                )
            cards.append(card)
        except BadInput as error:
            faults[row.number] = error
    if faults:
        first, *others = faults
        raise BadInput(_see_also(in_row(first, faults[first]), others))
    check_size(len(cards))
    return tuple(cards)


def _see_also(fault: Message, rows: list[int]) -> Message:
    named, more = ", ".join(map(str, rows[:_MOST_ROWS_NAMED])), len(rows) - _MOST_ROWS_NAMED
    if more > 0:
        return Message("{fault} (also wrong: row {rows} and {more} more)", fault=fault, rows=named, more=more)
    return Message("{fault} (also wrong: row {rows})", fault=fault, rows=named) if rows else fault


def _card(row: Row, decimal_mark: str) -> MathsCard:
    if row.fault:
        raise BadInput(row.fault)
    name = _name(row.card)
    if not row.value:
        raise BadInput(Message("{card} has no value: give it one, or delete the row", card=name))
    value = read_value(row.value, decimal_mark)
    if not row.face:
        if exact := rounded_from(value):
            raise BadInput(
                Message(
                    "{value} looks like {exact} rounded: write the exact value, "
                    "or repeat this one in the column 'face' if it is meant",
                    value=quoted(row.value),
                    exact=exact,
                )
            )
        return own_card(name, str(value))
    return own_card(name, str(_face(row, value, decimal_mark)))


def _face(row: Row, value: Face, decimal_mark: str) -> Face:
    try:
        face = read_value(row.face, decimal_mark)
    except BadInput as error:
        raise BadInput(Message("face: {fault}", fault=error)) from None
    if face.value == value.value:
        return face
    fault = Message(
        "the face {face} does not equal the value {value}", face=quoted(row.face), value=quoted(row.value)
    )
    if is_rounded(face, value.value) or is_rounded(value, face.value):
        fault = Message(
            "{fault}: one is rounded, and both must be exact, as in 1/3, 0.(3) or 33 1/3 %", fault=fault
        )
    raise BadInput(fault)


def _name(typed: str) -> str:
    if not typed:
        raise BadInput(Message("there is a value but no card"))
    name = re.sub(r"[\s'-]", "", typed.translate(_SUIT_SIGNS)).upper()
    for spelling in (name, name[-1:] + name[:-1]):
        if spelling in NAMES:
            return spelling
    raise BadInput(
        Message("{text} is not a card: write S, H, D or C, then A, 2 to 10, J, Q or K", text=quoted(typed))
    )


def template_text(decimal_mark: str, language: str = "en", legend: Iterable[str] = ()) -> str:
    """The blue deck, for a spreadsheet with that decimal mark, "." or ",". Save it as UTF-8."""
    rows = [
        (card.name, AS_TEXT + str(card.face).replace(".", decimal_mark), "") for card in shipped_deck("blue")
    ]
    comments = [(f"{COMMENT} {line}", "", "") for line in legend]
    return spreadsheet_text([HEADERS[language], *comments, *rows], decimal_mark)


def _legend(decimal_mark: str) -> tuple[Message, ...]:
    decimal, sixth = (digits.replace(".", decimal_mark) for digits in ("0.75", "0.1(6)"))
    return (
        Message("Each row is a card. Change values or delete rows. Rows that begin with # are skipped."),
        Message("Suits: S = spades / H = hearts / D = diamonds / C = clubs."),
        Message("Ranks: A = ace / 2 to 10 / J = jack / Q = queen / K = king. SA is the ace of spades."),
        Message(
            "Write a value as 3/4 or {decimal} or 75 % or 750 ‰. Digits in brackets recur: {sixth} is 1/6.",
            decimal=decimal,
            sixth=sixth,
        ),
        Message("Keep the apostrophe before a value. It stops the spreadsheet from making 3/4 a date."),
        Message("The column face may stay empty. Write pie 3/4 or bar 3/4 there to show a picture instead."),
    )


def write_template(
    path: Path, decimal_mark: str, language: str = "en", worded: Callable[[Message], str] = str
) -> None:
    """Never over an existing file, which may be a deck that took an evening to write."""
    text = template_text(decimal_mark, language, map(worded, _legend(decimal_mark)))
    try:
        with path.open("xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise BadInput(Message("this file exists already: choose another name")) from None
    except OSError as error:
        raise unwritable(error) from None
