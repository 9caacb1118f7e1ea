"""The order in which each person holds their cards."""

from collections.abc import Callable, Sequence

from game.rules.game import Card

SortKey = Callable[[Card], tuple[float, ...]]


class Arrangement:
    def __init__(self, key: SortKey) -> None:
        #: None once a card has been moved by hand: new cards then go to the end.
        self.key: SortKey | None = key
        self._order: list[Card] = []

    def order(self, cards: Sequence[Card]) -> list[Card]:
        kept = [card for card in self._order if card in cards]
        self._order = kept + [card for card in cards if card not in kept]
        if self.key:
            self._order.sort(key=self.key)
        return list(self._order)

    def move(self, card: Card, onto: Card) -> None:
        """Either may have been laid since it was picked, because the stage lags behind the match."""
        if card not in self._order or onto not in self._order:
            return
        self.key = None
        place = self._order.index(onto)
        self._order.remove(card)
        self._order.insert(place, card)
