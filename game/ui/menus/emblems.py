"""A small fan of real cards that stands for a game."""

import pygame

from game.ui.art.pack import Pack
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.menus.catalogue import MENUS
from game.ui.table.matting import matted
from game.ui.table.painter import card_pixels

_TILT = 13
_STEP = 0.4


def emblem(canvas: Canvas, game: str, at: Point, card_width: float, pack: Pack | None = None) -> None:
    """About twice as wide as a card. Given a `pack`, it shows that one's cards."""
    shown, size = pack or canvas.pack, card_pixels(canvas, card_width)

    def make() -> pygame.Surface:
        fan = pygame.Surface((round(size[0] * 2.4), round(size[1] * 1.4)), pygame.SRCALPHA)
        for place, name in enumerate(MENUS[game].emblem_cards, -1):
            face = MENUS[game].exhibit(name).render(shown, size, False)
            card = pygame.transform.rotozoom(matted(face), -place * _TILT, 1)
            centre = (
                fan.width / 2 + place * size[0] * _STEP,
                fan.height / 2 + (abs(place) - 0.6) * size[0] / 14,
            )
            fan.blit(card, card.get_rect(center=centre))
        return fan

    canvas.put(canvas.cached(("emblem", game, size, shown.name), make), at)
