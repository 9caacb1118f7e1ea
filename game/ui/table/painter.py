"""Draws sprites: their art, turned and scaled, with shadows."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.rules.game import Card
from game.ui.art import backs
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.table.sprites import ASPECT, Sprite

#: Given the canvas, a card, a size in pixels and whether it is the compact face, returns its face.
FaceArt = Callable[[Canvas, Card, tuple[int, int], bool], pygame.Surface]

_CORNER = 0.08
_LIFT_ZOOM = 0.08
_FLIP_ZOOM = 0.1
_LIFT_SHADOW = (0.07, 0.13)
#: Smooth rotation is five times the cost of the rough kind. Each frame may spend this many pixels on it,
#: and cards that had to make do are refined in the frames after.
_SMOOTH_PIXELS = 110_000
#: A card that turns by less than this, in a frame with no time to spare, keeps its last picture.
_UNNOTICED_DEGREES = 2.5


class _Picture(NamedTuple):
    art: pygame.Surface
    size: tuple[int, int]
    angle: float
    smooth: bool
    surface: pygame.Surface


def card_pixels(canvas: Canvas, width: float) -> tuple[int, int]:
    return max(4, canvas.px(width)), max(6, canvas.px(width * ASPECT))


def matted(card: pygame.Surface, glow: pygame.Color | None = None) -> pygame.Surface:
    """A card with its contact shadow or its glow, on a clear margin that keeps a turned edge smooth."""
    margin = max(3, card.width // 14)
    mat = shapes.soft_shadow(card.size, card.width * _CORNER, margin, 150)
    if glow:
        rim = (mat.width - margin // 2, mat.height - margin // 2)
        halo = shapes.rounded(rim, card.width * _CORNER + margin * 0.7, glow)
        mat.blit(halo, halo.get_rect(center=mat.get_rect().center))
    mat.blit(card, (margin, margin if glow else margin - margin // 4))
    return mat


def _altitude(sprite: Sprite) -> float:
    return 1 + sprite.pose.lift if sprite.pose and sprite.pose.lift else sprite.flying


class Painter:
    def __init__(self, face: FaceArt, back: str) -> None:
        self._face = face
        self._back = back
        self._pictures: WeakKeyDictionary[Sprite, _Picture] = WeakKeyDictionary()
        self._frame: list[tuple[Sprite, pygame.Surface]] = []
        self._budget = 0
        #: Some card was drawn roughly in the last frame.
        self.refining = False

    def prepare(self, canvas: Canvas, sprites: Sequence[Sprite]) -> None:
        """Renders this frame's sprites, which are listed from the bottom up."""
        self._budget, self.refining = _SMOOTH_PIXELS, False
        shown = [sprite for sprite in sprites if sprite.pose and (sprite.moving or not sprite.pose.buried)]
        shown.sort(key=_altitude)
        # The cards on top are the ones being looked at, so they get the smooth rotation first.
        self._frame = [(sprite, self._surface(canvas, sprite)) for sprite in reversed(shown)]

    def draw(self, canvas: Canvas, raised: bool) -> None:
        """Draws either the cards that lie still or those that fly or are held."""
        for sprite, surface in reversed(self._frame):
            if bool(_altitude(sprite)) == raised:
                if sprite.lift.value > 1:
                    self._cast_shadow(canvas, sprite)
                canvas.put(surface, (sprite.x.value, sprite.y.value))

    def art(
        self, canvas: Canvas, card: Card | None, width: float, compact: bool, glow: str = ""
    ) -> pygame.Surface:
        size = card_pixels(canvas, width)

        def make() -> pygame.Surface:
            plain = (
                self._face(canvas, card, size, compact) if card else backs.back(canvas.pack, self._back, size)
            )
            return matted(plain, canvas.pack.colour(glow) if glow else None)

        key: Hashable = (self._face, card, compact) if card else self._back
        return canvas.cached(("card", key, size, glow), make)

    def _surface(self, canvas: Canvas, sprite: Sprite) -> pygame.Surface:
        assert sprite.pose is not None
        source = sprite.art_pose
        card = sprite.card if sprite.turned > 0.5 else None
        art = self.art(canvas, card, source.width, source.compact, sprite.pose.glow)
        edge_on = math.sin(math.pi * sprite.turned)
        zoom = (
            sprite.width.value
            / source.width
            * (1 + _LIFT_ZOOM * sprite.lift.value / 100 + _FLIP_ZOOM * edge_on)
        )
        squeeze = abs(math.cos(math.pi * sprite.turned))
        size = max(1, round(art.width * zoom * squeeze)), max(1, round(art.height * zoom))
        angle = round(sprite.angle.value * 4) / 4
        if size == art.size and not angle:
            return art
        last = self._pictures.get(sprite)
        alike = last if last and last.art is art and last.size == size else None
        if alike and alike.angle == angle and alike.smooth:
            return alike.surface
        smooth = self._budget > 0 and squeeze == 1
        self.refining |= not smooth
        if alike and not smooth and abs(alike.angle - angle) < _UNNOTICED_DEGREES:
            return alike.surface
        if smooth:
            self._budget -= size[0] * size[1]
        surface = art if size == art.size else pygame.transform.smoothscale(art, size)
        if angle:
            rotozoom, rotate = pygame.transform.rotozoom, pygame.transform.rotate
            surface = rotozoom(surface, -angle, 1) if smooth else rotate(surface, -angle)
        self._pictures[sprite] = _Picture(art, size, angle, smooth, surface)
        return surface

    def _cast_shadow(self, canvas: Canvas, sprite: Sprite) -> None:
        width, height = sprite.width.value, sprite.lift.value / 100
        size = card_pixels(canvas, round(width / 8) * 8)
        angle = round(sprite.angle.value / 3) * 3

        def make() -> pygame.Surface:
            return pygame.transform.rotate(shapes.soft_shadow(size, size[0] / 8, size[0] // 6, 115), -angle)

        at = (
            sprite.x.value + width * height * _LIFT_SHADOW[0],
            sprite.y.value + width * height * _LIFT_SHADOW[1],
        )
        canvas.put(canvas.cached(("lift", size, angle), make), at, alpha=min(1, height))
