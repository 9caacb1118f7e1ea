"""Chooses the yellow deck by counting pairs: `python -m game.lab.yellow_deck [--write]`.

Like the blue deck it has 13 values, each in four notations. Every set of values that a picture can
show and that includes the eighths is tried. With both decks mixed, the winner has the most sums and
differences for its poorest target; a tie goes to the second poorest, and so on.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, count

import numpy as np

from game.match.coach.notation import Notation, write
from game.match.own_deck import MOST_PARTS
from game.match.shipped_decks import shipped_deck
from game.rules.dice import Dice
from game.rules.vri.cards import RANKS, SUITS, YELLOW, Deck, MathsCard
from game.rules.vri.faces import PICTURES, Face
from game.rules.vri.pairs import SIGNS, equation
from game.shipped import ASSETS

#: Sevenths, ninths and elevenths are left out: their percentages are no mental arithmetic.
CANDIDATES = sorted({Fraction(top, parts) for parts in (8, 10, 12) for top in range(1, parts + 1)})
EIGHTHS = [value for value in CANDIDATES if value.denominator == 8]


def best_values(blue: Deck) -> list[Fraction]:
    in_blue = Counter(card.value for card in blue)
    values = sorted({*CANDIDATES, *in_blue})
    free = [values.index(value) for value in CANDIDATES if value not in EIGHTHS]
    choices = np.array(list(combinations(free, len(RANKS) - len(EIGHTHS))))
    # A row for each value and a column for each choice.
    yellow = np.zeros((len(values), len(choices)), np.int16)
    yellow[choices.T, np.arange(len(choices))] = len(SUITS)
    yellow[[values.index(value) for value in EIGHTHS]] = len(SUITS)
    cards = {value: yellow[row] + in_blue[value] for row, value in enumerate(values)}
    pairs = np.zeros_like(yellow)
    for row, target in enumerate(values):
        free_cards = cards | {target: cards[target] - 1}
        for small, large in _value_pairs(values, target):
            ways = free_cards[small] * (free_cards[large] - (small == large))
            pairs[row] += ways // 2 if small == large else ways
        pairs[row, cards[target] == 0] = np.iinfo(np.int16).max
    best = np.lexsort(np.sort(pairs, axis=0)[::-1])[-1]
    return [value for row, value in enumerate(values) if yellow[row, best]]


def _value_pairs(values: Sequence[Fraction], target: Fraction) -> Iterator[tuple[Fraction, Fraction]]:
    for small, large in combinations_with_replacement(values, 2):
        if target in (small + large, large - small):
            yield small, large


def deck_of(values: Sequence[Fraction]) -> Deck:
    """Spades are pictures, hearts decimals, diamonds unreduced fractions and clubs percentages."""
    cards = []
    for suit, order in zip(SUITS, _orders(len(values)), strict=True):
        for rank, index in zip(RANKS, order, strict=True):
            value = values[index]
            face = {
                "S": _picture(value, PICTURES[index % len(PICTURES)]),
                "H": write(value, Notation.DECIMAL),
                "D": _expanded(value, 2 if value.denominator > 4 else 3),
                "C": write(value, Notation.PERCENT),
            }[suit]
            cards.append(MathsCard(YELLOW + suit + rank, value, face))
    return tuple(cards)


def _orders(size: int) -> list[tuple[int, ...]]:
    """The values of each suit by rank, such that no two cards of one rank are worth the same."""
    tries = ([Dice("yellow", attempt, suit).shuffled(range(size)) for suit in SUITS] for attempt in count())
    return next(
        orders for orders in tries if all(len(set(rank)) == len(SUITS) for rank in zip(*orders, strict=True))
    )


def _picture(value: Fraction, picture: str) -> Face:
    # Where there is room the parts are halved, so that the picture has to be reduced too.
    factor = 2 if value.denominator * 2 <= MOST_PARTS else 1
    return _expanded(value, 4 if value == 1 else factor)._replace(picture=picture)


def _expanded(value: Fraction, factor: int) -> Face:
    return Face(fraction=(value.numerator * factor, value.denominator * factor))


def pairs_by_target(deck: Deck, signs: str) -> dict[Fraction, int]:
    """For one card of each value on the pile, how many pairs of the other cards make it."""
    return {
        value: sum(
            equation(first, second, top, signs) is not None
            for first, second in combinations([card for card in deck if card is not top], 2)
        )
        for value, top in sorted({card.value: card for card in deck}.items())
    }


def table_text(deck: Deck) -> str:
    return "card\tvalue\tface\n" + "".join(f"{card.name}\t{card.value}\t{card.face}\n" for card in deck)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the shipped yellow deck")
    args = parser.parse_args()
    blue = shipped_deck("blue")
    values = best_values(blue)
    yellow = deck_of(values)
    print("Yellow values:", *values)
    print("Pairs of cards that make each target, and their share of all pairs:")
    print(
        f"{'target':>6}"
        + "".join(f"{title:>16}" for title in ("blue +−", "both +−", "blue +−×÷", "both +−×÷"))
    )
    columns = [
        (pairs_by_target(deck, SIGNS[option]), (len(deck) - 1) * (len(deck) - 2) // 2)
        for option in ("add-subtract", "all")
        for deck in (blue, blue + yellow)
    ]
    for target in columns[-1][0]:
        cells = (
            f"{pairs[target]} {pairs[target] / total:6.1%}" if target in pairs else ""
            for pairs, total in columns
        )
        print(f"{target!s:>6}" + "".join(f"{cell:>16}" for cell in cells))
    if args.write:
        (ASSETS / "decks" / "yellow.tsv").write_text(table_text(yellow), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
