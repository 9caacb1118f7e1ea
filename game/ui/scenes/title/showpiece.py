"""The title's picture: the lid drops, two hands are dealt from under it, and the cast looks over them."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product

import pygame

from game.rules.game import Card
from game.ui.art.logo import logo
from game.ui.drawing.canvas import Canvas
from game.ui.menus.catalogue import MENUS
from game.ui.scenes.title.layout import SIDES, Layout
from game.ui.table.painter import Painter
from game.ui.table.sprites import Pose, Sprite

_LOGO_DROP = 70
#: A fan turns about a point this far below its cards.
_FAN_RADIUS = 300
_FAN_DEGREES = 11.5
_SPREAD_DEGREES = 13.5
_CARD_WIDTH = 140
_FACE = 108
_FACE_STEP = 106
_FACE_ABOVE_FAN = 168
_FACE_DROOP = 32
_FACE_RISE = 120
_DROP_SECONDS = 0.5
_FIRST_CARD_SECONDS = 0.2
_CARD_SECONDS = 0.07
_FIRST_FACE_SECONDS = 0.95
_FACE_SECONDS = 0.09
_RISE_SECONDS = 0.4
_ENTRANCE_SECONDS = 1.8
_OVERSHOOT = 1.7


def _face(game: str, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface:
    return MENUS[game].exhibit(card).render(canvas.pack, size, compact)


def _eased(share: float) -> float:
    """From 0 to 1, a little beyond, and back."""
    rest = min(1, max(0, share)) - 1
    return 1 + rest**2 * ((_OVERSHOOT + 1) * rest + _OVERSHOOT)


class Showpiece:
    def __init__(self, play: Callable[[str, int], object]) -> None:
        self._play = play
        self._clock = 0.0
        self._sprites: dict[str, list[Sprite]] = {game: [] for game in MENUS}
        self._painters = {game: Painter(partial(_face, game), game) for game in MENUS}
        #: The game that the player is pointing at, if any.
        self.lit = ""

    def update(self, layout: Layout, dt: float, reduced_motion: bool) -> bool:
        self._clock = _ENTRANCE_SECONDS if reduced_motion else self._clock + dt
        moving = self._clock < _ENTRANCE_SECONDS
        for game, sprites in self._sprites.items():
            self._deal(layout, game, silent=reduced_motion)
            for index, sprite in enumerate(sprites):
                sprite.aim(self._pose(layout, game, index, spread=game == self.lit and not reduced_motion))
                if reduced_motion:
                    sprite.snap()
                sprite.update(dt)
                moving |= sprite.moving
            moving |= self._painters[game].refining
        return moving

    def _deal(self, layout: Layout, game: str, silent: bool) -> None:
        sprites = self._sprites[game]
        for card in MENUS[game].title_fan[len(sprites) :]:
            order = 2 * len(sprites) + (SIDES[game] > 0)
            if self._clock < _FIRST_CARD_SECONDS + order * _CARD_SECONDS:
                return
            sprite = Sprite(card)
            sprite.aim(Pose(*layout.logo, _CARD_WIDTH * layout.zoom, 90 * SIDES[game], face_up=False))
            sprite.flying, sprite.flip_delay = True, _FIRST_CARD_SECONDS
            sprites.append(sprite)
            if not silent:
                self._play("deal", order)

    def _pose(self, layout: Layout, game: str, index: int, spread: bool) -> Pose:
        angle = (index - (len(MENUS[game].title_fan) - 1) / 2) * (_SPREAD_DEGREES if spread else _FAN_DEGREES)
        x, y = layout.fans[game]
        turn, radius = math.radians(angle), _FAN_RADIUS * layout.zoom
        return Pose(
            x + radius * math.sin(turn), y + radius * (1 - math.cos(turn)), _CARD_WIDTH * layout.zoom, angle
        )

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        for game, painter in self._painters.items():
            self._draw_cast(canvas, layout, game)
            painter.prepare(canvas, self._sprites[game])
            painter.draw(canvas, raised=False)
            painter.draw(canvas, raised=True)
        width = canvas.px(layout.logo_width)
        y = layout.logo[1] - _LOGO_DROP * (1 - _eased(self._clock / _DROP_SECONDS))
        canvas.put(canvas.cached(("logo", width), lambda: logo(canvas.pack, width)), (layout.logo[0], y))
        if self._clock < _ENTRANCE_SECONDS:
            canvas.render_ahead(partial(self._print_art, canvas, layout))

    def _print_art(self, canvas: Canvas, layout: Layout) -> None:
        """In the order in which it comes into view."""
        for cards in zip(*((None, *menus.title_fan) for menus in MENUS.values()), strict=True):
            for painter, card in zip(self._painters.values(), cards, strict=True):
                painter.art(canvas, card, _CARD_WIDTH * layout.zoom, compact=False)
        for mood, menus in product(("calm", "happy", "worried"), MENUS.values()):
            for name in menus.title_cast:
                canvas.portrait(name, layout.logo, layout.zoom * _FACE, mood)

    def _draw_cast(self, canvas: Canvas, layout: Layout, game: str) -> None:
        mood = "calm" if not self.lit else "happy" if self.lit == game else "worried"
        for place, name in sorted(enumerate(MENUS[game].title_cast, -1), key=lambda member: not member[0]):
            share = (self._clock - _FIRST_FACE_SECONDS - (place + 1) * _FACE_SECONDS) / _RISE_SECONDS
            if share > 0:
                hidden = 1 - _eased(share)
                x = layout.fans[game][0] + layout.zoom * place * _FACE_STEP * (1 - hidden / 2)
                above = _FACE_ABOVE_FAN - abs(place) * _FACE_DROOP - _FACE_RISE * hidden
                canvas.portrait(
                    name, (x, layout.fans[game][1] - layout.zoom * above), layout.zoom * _FACE, mood
                )
