"""Real cards as pictures in a menu."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.match.shipped_decks import shipped_deck
from game.rules.elfer.cards import BIT
from game.rules.game import Card
from game.rules.vri.cards import MathsCard, is_yellow
from game.ui.art import backs, elfer_faces, vri_faces
from game.ui.art.pack import Pack
from game.ui.art.svg import Size
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.language import decimal_mark
from game.ui.table.painter import card_pixels, matted

_FULL_FACE_WIDTH = 70
_FAN_STEP = 0.5
_FAN_DEGREES = 11


@dataclass(frozen=True)
class ElferFace:
    card: Card
    centre: int = 11

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        return elfer_faces.face(pack, self.card, size, compact, self.centre)


@dataclass(frozen=True)
class MathsFace:
    card: MathsCard
    #: Only where the yellow deck wears suits of its own.
    suit: str = ""

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        suit = self.suit or self.card.name[is_yellow(self.card.name)]
        return vri_faces.face(pack, self.card, suit, size, decimal_mark(), compact)


@dataclass(frozen=True)
class Back:
    design: str

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        return backs.back(pack, self.design, size)


Exhibit = ElferFace | MathsFace | Back


def named(name: Card) -> Exhibit:
    """A card that ships with either game."""
    if name in BIT:
        return ElferFace(name)
    deck = shipped_deck("yellow" if is_yellow(name) else "blue")
    return MathsFace(next(card for card in deck if card.name == name))


def show(
    canvas: Canvas, exhibit: Exhibit, at: Point, width: float, angle: float = 0, plain: bool = False
) -> None:
    """A narrow card shows its plain face in any case."""
    size, plain = card_pixels(canvas, width), plain or width < _FULL_FACE_WIDTH

    def make() -> pygame.Surface:
        card = matted(exhibit.render(canvas.pack, size, plain))
        return pygame.transform.rotozoom(card, -angle, 1) if angle else card

    canvas.put(canvas.cached((exhibit, size, angle, plain), make), at)


def fan(canvas: Canvas, exhibits: Sequence[Exhibit], at: Point, width: float) -> None:
    for index, exhibit in enumerate(exhibits):
        offset = index - (len(exhibits) - 1) / 2
        place = at[0] + offset * width * _FAN_STEP, at[1] + offset**2 * width / 20
        show(canvas, exhibit, place, width, offset * _FAN_DEGREES)
