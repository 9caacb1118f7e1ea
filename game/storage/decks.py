"""A teacher's own deck, from a workbook or a CSV or TSV file."""

import unicodedata
from pathlib import Path

from game.match.dealt_out import dealt_out
from game.match.own_deck import check_face, check_size
from game.match.typed_cards import Place, has_norwegian_letters, read_place
from game.match.typed_values import NotAValue, decimal_mark_of, is_label, is_rounded, read_value, rounded_from
from game.rules.errors import BadInput, Message, Subject, quoted
from game.rules.vri.cards import Deck
from game.rules.vri.faces import Face
from game.storage.cell_numbers import Number
from game.storage.deck_layouts import Row, in_row
from game.storage.decks_table import sheet_rows, text_rows
from game.storage.spreadsheets import AS_TEXT, WORKBOOK_SUFFIXES
from game.storage.text_files import read_text

LIMIT_BYTES = 1_000_000

_MOST_ROWS_NAMED = 8


def read_deck(path: Path) -> Deck:
    """The cards in the order of the file. An error names the row and the cause, but not the file."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        # Imported here, since the first frame needs no workbook.
        from game.storage.workbooks import read_sheets

        return _deck(sheet_rows(read_sheets(path)))
    return parse_deck(read_text(path, LIMIT_BYTES, legacy=True))


def parse_deck(text: str) -> Deck:
    return _deck(text_rows(text))


def _deck(rows: list[Row]) -> Deck:
    mark = decimal_mark_of(
        [cell for row in rows for cell in (row.value, row.face) if not isinstance(cell, Number)]
    )
    norwegian = has_norwegian_letters(
        cell for row in rows for cell in (row.card or "", row.suit if len(row.card or "") < 2 else "")
    )
    cards = []
    first_rows: dict[Place, int] = {}
    faults: dict[int, BadInput] = {}
    for row in rows:
        try:
            if row.fault:
                raise BadInput(row.fault)
            place = Place() if row.card is None else read_place(row.card, row.suit, norwegian)
            face = _checked_face(row, "".join(place) if place.rank else Message("the card"), mark)
            if place.rank and first_rows.setdefault(place, row.number) != row.number:
                raise BadInput(
                    Message(
                        "{card} is a duplicate: it is in row {row} already",
                        card="".join(place),
                        row=first_rows[place],
                    )
                )
            cards.append((place, face))
        except BadInput as error:
            faults.setdefault(row.number, error)
    if faults:
        first, *others = faults
        raise BadInput(_see_also(in_row(first, faults[first]), others))
    check_size(len(cards))
    return dealt_out(cards)


def _see_also(fault: Message, rows: list[int]) -> Message:
    named, more = ", ".join(map(str, rows[:_MOST_ROWS_NAMED])), len(rows) - _MOST_ROWS_NAMED
    if more > 0:
        return Message("{fault} (also wrong: row {rows} and {more} more)", fault=fault, rows=named, more=more)
    return Message("{fault} (also wrong: row {rows})", fault=fault, rows=named) if rows else fault


def _read(cell: str, decimal_mark: str) -> Face:
    return read_value(cell, "." if isinstance(cell, Number) else decimal_mark)


def _checked_face(row: Row, name: Subject, decimal_mark: str) -> Face:
    if not row.value:
        raise BadInput(Message("{card} has no value: give it one, or delete the row", card=name))
    try:
        value = _read(row.value, decimal_mark)
    except NotAValue:
        if not is_label(row.value):
            raise
        raise BadInput(
            Message(
                "{value} is not a number: write what the card is worth as its value, "
                "and this text in the column 'face'",
                value=quoted(row.value),
            )
        ) from None
    if row.face:
        return check_face(name, str(_face(row, value, decimal_mark)))
    if exact := rounded_from(value):
        raise BadInput(
            Message(
                "{value} looks like {exact} rounded: write the exact value, "
                "or repeat this one in the column 'face' if it is meant",
                value=quoted(row.value),
                exact=exact,
            )
        )
    return check_face(name, str(value))


def _face(row: Row, value: Face, decimal_mark: str) -> Face:
    try:
        face = _read(row.face, decimal_mark)
    except BadInput as error:
        if isinstance(error, NotAValue) and is_label(row.face):
            label = unicodedata.normalize("NFC", row.face).removeprefix(AS_TEXT).replace("μ", "µ")
            return value.labelled(" ".join(label.split()))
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
