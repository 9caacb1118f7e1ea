"""Real cards as pictures in a menu."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.ui.art import backs
from game.ui.art.pack import Pack
from game.ui.art.svg import Size
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.language import _
from game.ui.table.matting import matted
from game.ui.table.painter import card_pixels
from game.words.text import Text

_FULL_FACE_WIDTH = 70
_FAN_STEP = 0.5
_FAN_DEGREES = 11


class Exhibit(ABC):
    """One side of a card. Equal ones share a cached picture."""

    @abstractmethod
    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface: ...

    def in_words(self) -> Text:
        return _("a card face down")


@dataclass(frozen=True)
class Back(Exhibit):
    design: str

    def render(self, pack: Pack, size: Size, compact: bool) -> pygame.Surface:
        return backs.back(pack, self.design, size)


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
