"""The 80 cards, and sets of them as bitmasks."""

from collections.abc import Iterable

from game.rules.game import Card, cards_in

COLOURS = "RYGB"
HIGHEST = 20
#: Bits per colour. Bit 0 of each stays empty, so that a shifted row never spills into the next colour.
STRIDE = HIGHEST + 1

_BY_BIT = tuple(f"{colour}{number}" for colour in COLOURS for number in range(STRIDE))
BIT = {card: 1 << index for index, card in enumerate(_BY_BIT) if index % STRIDE}


def colour_of(card: Card) -> str:
    return card[0]


def number_of(card: Card) -> int:
    return int(card[1:])


def mask_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def cards_of(mask: int) -> list[Card]:
    return cards_in(mask, _BY_BIT)


def every(*numbers: int) -> int:
    """The mask of these numbers in all four colours."""
    return mask_of(f"{colour}{number}" for colour in COLOURS for number in numbers)


def span(colour: str, first: int, last: int) -> tuple[Card, ...]:
    """The cards from one number to another, both included, counting up or down."""
    direction = 1 if last >= first else -1
    return tuple(f"{colour}{number}" for number in range(first, last + direction, direction))


def points(mask: int) -> int:
    return sum(map(number_of, cards_of(mask)))
