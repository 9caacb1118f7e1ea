"""A deck as bitmask look-ups, so that no move has to do arithmetic."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from game.rules.game import Card, cards_in
from game.rules.vri.cards import SUITS, YELLOW, Deck, is_eight, is_yellow
from game.rules.vri.pairs import partner_values

_SUIT_ORDER = (*SUITS, *(YELLOW + suit for suit in SUITS))


class Tables:
    def __init__(self, deck: Deck, signs: str, eight_suits: bool) -> None:
        self._signs = signs
        self.card = {card.name: card for card in deck}
        self.suit = {name: _suit_of(name, eight_suits) for name in self.card}
        self.suits = tuple(suit for suit in _SUIT_ORDER if suit in self.suit.values())
        # Not by value: a sorted hand must not do the pupil's arithmetic.
        self.names = tuple(sorted(self.card, key=lambda name: self.suits.index(self.suit[name])))
        self.bit = {name: 1 << index for index, name in enumerate(self.names)}
        self.eights = self.mask_of(filter(is_eight, self.names))
        self.of_suit = {
            suit: self.mask_of(name for name in self.names if self.suit[name] == suit) for suit in self.suits
        }
        self._of_value: dict[Fraction, int] = {}
        for card in deck:
            self._of_value[card.value] = self._of_value.get(card.value, 0) | self.bit[card.name]
        self.same_value = {card.name: self._of_value[card.value] for card in deck}
        self._partners: dict[int, dict[Card, int]] = {}

    def mask_of(self, cards: Iterable[Card]) -> int:
        return sum(self.bit[card] for card in cards)

    def cards_of(self, mask: int) -> list[Card]:
        return cards_in(mask, self.names)

    def partners(self, top: Card) -> dict[Card, int]:
        """For each card, the mask of the other cards with which it makes the value of `top`."""
        equals = self.same_value[top]
        if equals not in self._partners:
            target = self.card[top].value
            by_value = {
                value: sum(
                    self._of_value.get(other, 0) for other in partner_values(value, target, self._signs)
                )
                for value in self._of_value
            }
            self._partners[equals] = {
                name: by_value[card.value] & ~self.bit[name] for name, card in self.card.items()
            }
        return self._partners[equals]


def _suit_of(card: Card, eight_suits: bool) -> str:
    if not is_yellow(card):
        return card[0]
    return card[:2] if eight_suits else card[1]


tables_for = lru_cache(maxsize=16)(Tables)
