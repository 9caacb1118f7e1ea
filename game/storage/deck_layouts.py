"""Which cells of a table are cards: named in a column, listed as values, or in a column per notation."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.match.typed_cards import by_word, is_card
from game.match.typed_values import is_value, read_value
from game.rules.errors import BadInput, Message, quoted

COLUMNS = ("card", "value", "face")
#: By language. Each is read whatever the language of the window. A new word belongs in `_OTHER_TITLES`.
HEADERS = {
    "en": COLUMNS,
    "nb": ("kort", "verdi", "forside"),
    "nn": ("kort", "verdi", "forside"),
    "de": ("Karte", "Wert", "Vorderseite"),
}
COMMENT = "#"

Table = list[list[str]]

_TITLES = {
    title.lower(): column
    for header in (*HEADERS.values(), ("cards", "values", "faces"))
    for title, column in zip(header, COLUMNS, strict=True)
}
#: Beside a column of cards and one of values these may be a teacher's notes, so they count only without.
_OTHER_TITLES = by_word(
    {
        "value": "verdier verdiar werte",
        "card": "karten rank valør rang",
        "face": "framside",
        "suit": "suit suits colour color farge kortfarge sort farbe",
        "fraction": "fraction fractions brøk brøker brøkar bruch brüche",
        "decimal": "decimal decimals desimal desimaler desimalar desimaltall desimaltal dezimal dezimalzahl "
        "dezimalzahlen dezimalbruch kommazahl",
        "percent": "percent percentage percentages prosent prozent %",
        "per mille": "permille promille ‰",
        "picture": "picture pictures bilde bilder bilete figur figurer figurar bild",
    }
)
#: What a column of each notation makes of a cell that is only a number.
_NOTATIONS = {"fraction": "{}", "decimal": "{}", "percent": "{} %", "per mille": "{} ‰", "picture": "pie {}"}
_BARE = re.compile(r"'?[\d\s.,/()¼-¾⅐-⅞]+")


class Row(NamedTuple):
    #: As the spreadsheet counts.
    number: int
    value: str
    face: str = ""
    #: None where the table names no cards.
    card: str | None = None
    suit: str = ""
    #: Why the cells cannot be trusted, if they cannot.
    fault: Message | None = None


class Layout(NamedTuple):
    #: The index of the header's row.
    top: int
    #: What each column holds.
    header: list[str]


def in_row(number: int, fault: Message | BadInput) -> Message:
    return Message("row {row}: {fault}", row=number, fault=fault)


def titles(cells: list[str]) -> list[str]:
    tidy = (cell.strip("\ufeff\u200b'#: ").lower() for cell in cells)
    return [_TITLES.get(title, title) for title in tidy]


def names_cards(cells: list[str]) -> bool:
    return {"card", "value"} <= set(titles(cells))


def _all_titles(cells: list[str]) -> list[str]:
    words = (
        re.sub(r"(?<=\w) ?\([^()]*\)|\s", "", unicodedata.normalize("NFC", title)) for title in titles(cells)
    )
    return [_OTHER_TITLES.get(word) or _TITLES.get(word, word) for word in words]


def names_values(cells: list[str]) -> bool:
    return not {"value", *_NOTATIONS}.isdisjoint(_all_titles(cells))


def layout_of(table: Table) -> Layout | None:
    """A header that names cards and values goes before any other."""
    for top, cells in enumerate(table):
        if names_cards(cells):
            pairs = zip(titles(cells), _all_titles(cells), strict=True)
            return Layout(top, [other if other == "suit" else title for title, other in pairs])
    for top in reversed(range(_first_value(table))):
        header = _all_titles(table[top])
        if sum(title in _NOTATIONS for title in header) > ("value" in header):
            return Layout(top, [title if title in _NOTATIONS else "" for title in header])
        if "value" in header:
            return Layout(top, _with_card_column(header, table[top + 1 :]))
    return _without_header(table)


def _first_value(table: Table) -> int:
    """A year or a class may stand above the header, so a row with a header in it is never passed over."""
    headers = (index for index, cells in enumerate(table) if names_values(cells))
    first = next(headers, 0)
    return next(
        (index for index in range(first + 1, len(table)) if any(map(_worth, table[index]))), len(table)
    )


def _with_card_column(header: list[str], body: Table) -> list[str]:
    """Cards under a title that is misspelt are not dealt out anew."""
    for index, title in enumerate(header):
        cells = [row[index] for row in body if row[index:] and row[index]]
        if "card" not in header and title not in COLUMNS and 2 * sum(map(is_card, cells)) > len(cells):
            return [*header[:index], "card", *header[index + 1 :]]
    return header


def _without_header(table: Table) -> Layout | None:
    """Values and nothing else: one in each row, or the same one in several ways."""
    top = next((index for index, cells in enumerate(table) if any(map(is_value, cells))), len(table))
    rows = [[_worth(cell) for cell in cells if cell] for cells in table[top:] if any(cells)]
    if 2 * sum(len(set(row)) == 1 and None not in row for row in rows) <= len(rows):
        return None
    return Layout(top - 1, ["decimal"] * max(map(len, table)))


def _worth(cell: str) -> Fraction | None:
    try:
        return read_value(cell).value if cell else None
    except BadInput:
        return None


def body_of(table: Table, layout: Layout) -> dict[int, list[str]]:
    """The rows under the header by number, without those that are empty, comments, or the header again."""
    top, header = layout
    for column in COLUMNS:
        if (count := header.count(column)) > 1:
            twice = Message("there are {count} columns named '{column}'", count=count, column=column)
            raise BadInput(in_row(top + 1, twice))
    return {
        number: cells
        for number, cells in enumerate(table[top + 1 :], top + 2)
        if any(cells)
        and not _is_comment(cells, header)
        and not names_cards(cells)
        and (top < 0 or cells != table[top])
    }


def _is_comment(cells: list[str], header: list[str]) -> bool:
    """The template's legend stands among the cards, wherever that column has been moved."""
    card = dict(zip(header, cells, strict=False)).get("card", "")
    return (cells[0].startswith(COMMENT) or card.startswith(COMMENT)) and not (
        "card" not in header and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", cells[0])
    )


def rows_of(
    body: dict[int, list[str]],
    header: list[str],
    doubt: Callable[[list[str]], Message | None] = lambda _: None,
) -> list[Row]:
    """One for each card. `doubt` says why a row's cells cannot be trusted."""
    if "value" not in header:
        return list(_by_notation(body, header, doubt))
    rows = []
    for number, cells in body.items():
        named = dict(zip(header, cells, strict=False))
        card, value, face, suit = (named.get(column, "") for column in (*COLUMNS, "suit"))
        if card or value or face:
            is_named = "card" in header or "suit" in header
            rows.append(Row(number, value, face, card if is_named else None, suit, doubt(cells)))
    # A column of cards that is left empty asks the game to fill it.
    return rows if any(row.card or row.suit for row in rows) else [row._replace(card=None) for row in rows]


def _by_notation(
    body: dict[int, list[str]], header: list[str], doubt: Callable[[list[str]], Message | None]
) -> Iterator[Row]:
    """Where most rows hold one value in several ways, a row that does not has a slip in it."""
    lines = {
        number: [
            type(cell)(_NOTATIONS[title].format(cell)) if _BARE.fullmatch(cell) else cell
            for title, cell in zip(header, cells, strict=False)
            if title and cell.strip("-–")
        ]
        for number, cells in body.items()
    }
    worths = {number: {_worth(cell): cell for cell in reversed(cells)} for number, cells in lines.items()}
    meant_equal = 2 * sum(len(found) == 1 for found in worths.values()) > len(lines)
    for number, cells in lines.items():
        fault = doubt(body[number])
        different = [cell for worth, cell in worths[number].items() if worth is not None]
        if meant_equal and different[1:]:
            fault = fault or Message(
                "{first} does not equal {second}: write both exactly, as in 1/3, 0.(3) or 33 1/3 %, "
                "or give each a row of its own",
                first=quoted(different[-1]),
                second=quoted(different[0]),
            )
        yield from (Row(number, cell, fault=fault) for cell in cells)
