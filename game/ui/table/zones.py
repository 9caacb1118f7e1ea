"""Which sprite is in which hand, in the stock or on the table."""

from collections.abc import Sequence

from game.rules.game import Card, View
from game.ui.table.sprites import Sprite

_RIPPLE_SECONDS = 0.25


class Zones:
    def __init__(self, view: View) -> None:
        """Every hand begins unknown."""
        self.hands = [[Sprite() for _ in range(count)] for count in view.counts]
        self.stock = [Sprite() for _ in range(view.stock)]
        self.table = [Sprite(card) for card in view.table]

    def everything(self) -> list[Sprite]:
        return [*self.stock, *self.table, *(sprite for hand in self.hands for sprite in hand)]

    def gather(self) -> None:
        """All cards back into the stock, for a deal."""
        self.stock = [Sprite() for _ in self.everything()]
        self.hands, self.table = [[] for _ in self.hands], []

    def draw(self, seat: int) -> None:
        _fly(self.stock.pop(), self.hands[seat])

    def turn_up(self, card: Card) -> None:
        self.stock[-1].card = card
        _fly(self.stock.pop(), self.table)

    def lay(self, seat: int, card: Card) -> None:
        """A card from an unknown hand always leaves the same slot, which therefore tells nothing."""
        hand = self.hands[seat]
        sprite = next((sprite for sprite in hand if sprite.card == card), hand[-1])
        hand.remove(sprite)
        sprite.card = card
        _fly(sprite, self.table)

    def reshuffle(self) -> None:
        *under, top = self.table
        for sprite in under:
            sprite.card = None
            sprite.turned = 0
            _fly(sprite, self.stock)
        self.table = [top]

    def identify(self, seat: int, cards: Sequence[Card]) -> None:
        """Shows a hand in this order. Sprites that already wear one of its cards keep it."""
        known = {sprite.card: sprite for sprite in self.hands[seat] if sprite.card in cards}
        unknown = [sprite for sprite in self.hands[seat] if sprite.card not in known]
        missing = [card for card in cards if card not in known]
        for index, (sprite, card) in enumerate(zip(unknown, missing, strict=True)):
            sprite.card, sprite.flip_delay = card, index / len(missing) * _RIPPLE_SECONDS
            known[card] = sprite
        self.hands[seat] = [known[card] for card in cards]

    def conceal(self, seat: int) -> None:
        """New sprites: the old ones would give the hand away by how they lie and move."""
        self.hands[seat] = [Sprite() for _ in self.hands[seat]]


def _fly(sprite: Sprite, zone: list[Sprite]) -> None:
    sprite.flying = True
    zone.append(sprite)
