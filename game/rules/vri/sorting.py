"""The orders in which a hand of Vri Åtter can be held."""

from game.rules.game import Card
from game.rules.vri.cards import is_eight
from game.rules.vri.faces import PICTURES, Face, Unit
from game.rules.vri.tables import Tables


def by_suit(tables: Tables, card: Card) -> tuple[float, ...]:
    """Within a suit, by what is printed. Equal values in two notations are not brought together."""
    suit = tables.suits.index(tables.suit[card])
    return suit, *_as_printed(tables.card[card].face), tables.bit[card]


def eights_last(tables: Tables, card: Card) -> tuple[float, ...]:
    return is_eight(card), *by_suit(tables, card)


def by_value(tables: Tables, card: Card) -> tuple[float, ...]:
    return float(tables.card[card].value), *by_suit(tables, card)


def _as_printed(face: Face) -> tuple[float, ...]:
    """Pictures, fractions, decimals, percent, per mille. Fractions go by their bottom and then top number.

    Sums and labels come last and go by their text, since their order would give their values away.
    """
    if text := face.label or "".join(face.terms):
        return len(PICTURES) + 1, len(text), *map(ord, text)
    notation = (*PICTURES, "").index(face.picture), list(Unit).index(face.unit), bool(face.whole)
    top, bottom = face.fraction or (0, 0)
    digits = face._replace(fraction=None, unit=Unit.ONE).value
    return *notation, float(digits), bottom, top
