"""The cards of a deck that show a rule most simply."""

from functools import lru_cache
from itertools import permutations

from game.rules.vri.cards import Deck, MathsCard, is_eight, is_yellow
from game.rules.vri.faces import Unit


def plain_cards(deck: Deck) -> list[MathsCard]:
    """No eights, and the easiest first."""
    return sorted((card for card in deck if not is_eight(card.name)), key=hardness)


def hardness(card: MathsCard) -> tuple[bool, int, bool]:
    """A whole is no example of a part, so it comes last."""
    return card.value.denominator == 1, card.value.denominator, card.face.unit is Unit.PER_MILLE


def suit_of(card: MathsCard) -> str:
    return card.name[is_yellow(card.name)]


@lru_cache(maxsize=4)
def equal_pair(deck: Deck) -> tuple[MathsCard, ...]:
    """One value in two suits and two spellings. Empty if there is none."""
    for card, top in permutations(plain_cards(deck), 2):
        if card.value == top.value and card.face != top.face and suit_of(card) != suit_of(top):
            return card, top
    return ()


@lru_cache(maxsize=4)
def true_sum(deck: Deck) -> tuple[MathsCard, ...]:
    """Two cards of different suits, and their sum. Empty if there is none."""
    cards = plain_cards(deck)
    by_value = {card.value: card for card in reversed(cards)}
    for left, right in permutations(cards, 2):
        target = by_value.get(left.value + right.value)
        if target and left.value != right.value and suit_of(left) != suit_of(right):
            return left, right, target
    return ()
