"""A teacher's own deck as a CSV or TSV file."""

import re
from pathlib import Path

from game.match.catalogue import shipped_deck
from game.match.fields import inside
from game.match.own_deck import NAMES, check_size, own_card
from game.match.typed_values import decimal_mark_of, is_rounded, read_value, rounded_from
from game.rules.errors import BadInput, quoted
from game.rules.vri.cards import Deck, MathsCard
from game.storage.decks_table import COLUMNS, Row, card_rows
from game.storage.spreadsheets import AS_TEXT, spreadsheet_text
from game.storage.text_files import read_text

LIMIT_BYTES = 1_000_000

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\u200b")
_MOST_ROWS_NAMED = 8


def read_deck(path: Path) -> Deck:
    """The cards in the order of the file. An error names the row and the cause, but not the file."""
    if path.suffix.lower() in _WORKBOOKS:
        raise BadInput("this is a workbook: save it as CSV from the spreadsheet")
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
                raise BadInput(f"{card.name} is a duplicate: it is in row {first_rows[card.name]} already")
            cards.append(card)
        except BadInput as error:
            faults[row.number] = error
    if faults:
        first, *others = faults
        raise BadInput(f"row {first}: {faults[first]}{_see_also(others)}")
    check_size(len(cards))
    return tuple(cards)


def _see_also(rows: list[int]) -> str:
    named = ", ".join(map(str, rows[:_MOST_ROWS_NAMED]))
    more = f" and {len(rows) - _MOST_ROWS_NAMED} more" if len(rows) > _MOST_ROWS_NAMED else ""
    return f" (also wrong: row {named}{more})" if rows else ""


def _card(row: Row, decimal_mark: str) -> MathsCard:
    if row.fault:
        raise BadInput(row.fault)
    name = _name(row.card)
    if not row.value:
        raise BadInput(f"{name} has no value: give it one, or delete the row")
    value = read_value(row.value, decimal_mark)
    if not row.face:
        if exact := rounded_from(value):
            raise BadInput(
                f"{quoted(row.value)} looks like {exact} rounded: write the exact value, "
                "or repeat this one in the column 'face' if it is meant"
            )
        return own_card(name, str(value))
    with inside("face"):
        face = read_value(row.face, decimal_mark)
    if face.value != value.value:
        rounded = is_rounded(face, value.value) or is_rounded(value, face.value)
        raise BadInput(
            f"the face {quoted(row.face)} does not equal the value {quoted(row.value)}"
            + (": one is rounded, and both must be exact, as in 1/3, 0.(3) or 33 1/3 %" if rounded else "")
        )
    return own_card(name, str(face))


def _name(typed: str) -> str:
    if not typed:
        raise BadInput("there is a value but no card")
    name = re.sub(r"[\s'-]", "", typed.translate(_SUIT_SIGNS)).upper()
    for spelling in (name, name[-1:] + name[:-1]):
        if spelling in NAMES:
            return spelling
    raise BadInput(f"{quoted(typed)} is not a card: write S, H, D or C, then A, 2 to 10, J, Q or K")


def template_text(decimal_mark: str) -> str:
    """The blue deck, for a spreadsheet with that decimal mark, "." or ",". Save it as UTF-8."""
    rows = [
        (card.name, AS_TEXT + str(card.face).replace(".", decimal_mark), "") for card in shipped_deck("blue")
    ]
    return spreadsheet_text([COLUMNS, *rows], decimal_mark)


def write_template(path: Path, decimal_mark: str) -> None:
    """Never over an existing file, which may be a deck that took an evening to write."""
    try:
        with path.open("xb") as file:
            file.write(template_text(decimal_mark).encode())
    except FileExistsError:
        raise BadInput("this file exists already: choose another name") from None
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror or error}") from None
