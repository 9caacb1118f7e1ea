"""A card of Elfer Raus as a picture."""

from dataclasses import dataclass

import pygame

from game.rules.game import Card
from game.ui.art import elfer_faces
from game.ui.art.pack import Pack
from game.ui.art.svg import Size
from game.ui.menus.exhibits import Exhibit
from game.words.elfer.inline import ElferCard
from game.words.text import Text


@dataclass(frozen=True)
class ElferFace(Exhibit):
    card: Card
    centre: int = 11

    def in_words(self) -> Text:
        return (ElferCard(self.card),)

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        return elfer_faces.face(pack, self.card, size, compact, self.centre)
