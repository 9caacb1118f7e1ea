"""The order in which each person holds their cards, and which of them are new."""

from collections.abc import Callable, Sequence

from game.rules.game import Card

SortKey = Callable[[Card], tuple[int, ...]]


class Arrangement:
    def __init__(self, key: SortKey) -> None:
        #: None once a card has been moved by hand: new cards then go to the end.
        self.key: SortKey | None = key
        self._order: list[Card] = []
        self._seen: frozenset[Card] | None = None

    def order(self, cards: Sequence[Card]) -> list[Card]:
        kept = [card for card in self._order if card in cards]
        self._order = kept + [card for card in cards if card not in kept]
        if self.key:
            self._order.sort(key=self.key)
        return list(self._order)

    def move(self, card: Card, onto: Card) -> None:
        self.key = None
        place = self._order.index(onto)
        self._order.remove(card)
        self._order.insert(place, card)

    def see(self, cards: Sequence[Card]) -> None:
        self._seen = frozenset(cards)

    def is_new(self, card: Card) -> bool:
        return self._seen is not None and card not in self._seen
