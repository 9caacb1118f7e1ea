"""A maths card as a picture."""

from dataclasses import dataclass

import pygame

from game.match.shipped_decks import shipped_deck
from game.rules.game import Card
from game.rules.vri.cards import MathsCard, is_eight, is_yellow
from game.ui.art import vri_faces
from game.ui.art.pack import Pack
from game.ui.art.svg import Size
from game.ui.language import decimal_mark
from game.ui.menus.exhibits import Exhibit
from game.words.text import Text
from game.words.vri.inline import VriCard


@dataclass(frozen=True)
class MathsFace(Exhibit):
    card: MathsCard
    #: Only where the yellow deck wears suits of its own.
    suit: str = ""

    @property
    def _suit(self) -> str:
        return self.suit or self.card.name[is_yellow(self.card.name)]

    def in_words(self) -> Text:
        return (VriCard(self._suit, self.card.face, is_eight(self.card.name)),)

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        return vri_faces.face(pack, self.card, self._suit, size, decimal_mark(), compact)


def shipped_face(name: Card) -> MathsFace:
    deck = shipped_deck("yellow" if is_yellow(name) else "blue")
    return MathsFace(next(card for card in deck if card.name == name))
