"""What a good move is greeted with: lettering that pops up, and sparks."""

import math
import random
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style

_GRAVITY = 900
_SPARK_SIZES = (12, 18, 26)
_SPARK_SECONDS = 0.65
_POP_SECONDS = 0.2
#: A popping picture has this many sizes to a doubling, so that all of them stay in the cache.
_ZOOM_STEPS = 10
_ROOM = Box(0, 0, 900, 300)


def pop(age: float) -> float:
    """A zoom that starts small, overshoots and comes to rest at 1."""
    if age >= _POP_SECONDS:
        return 1
    along = age / _POP_SECONDS
    return 0.5 + 0.5 * along + 0.5 * math.sin(math.pi * along)


def put_zoomed(canvas: Canvas, picture: pygame.Surface, at: Point, zoom: float, alpha: float = 1) -> None:
    """For a picture that is itself cached."""
    zoom = round(zoom * _ZOOM_STEPS) / _ZOOM_STEPS
    if zoom == 1:
        canvas.put(picture, at, alpha=alpha)
    elif zoom > 0:
        zoomed = canvas.cached((picture, zoom), lambda: pygame.transform.smoothscale_by(picture, zoom))
        canvas.put(zoomed, at, alpha=alpha)


def shout(canvas: Canvas, text: str, at: Point, style: Style, zoom: float = 1) -> None:
    """Outlined lettering, which can be read over cards and cloth alike."""

    def outlined() -> pygame.Surface:
        letters = canvas.lettering(text, _ROOM, style)
        shade = canvas.lettering(text, _ROOM, style._replace(colour="night"))
        line = max(2, canvas.px(style.size**0.5 / 2.2))
        surface = pygame.Surface((letters.width + 2 * line, letters.height + 4 * line), pygame.SRCALPHA)
        for degrees in range(0, 360, 45):
            surface.blit(shade, Vector2(line, 2 * line) + Vector2(line, 0).rotate(degrees))
        surface.blit(shade, (line, 4 * line))
        surface.blit(letters, (line, 2 * line))
        return surface

    put_zoomed(canvas, canvas.cached(("shout", text, style), outlined), at, zoom)
    canvas.written.append((text, Box.around(at, style.size, style.size)))


@dataclass
class _Spark:
    at: Vector2
    speed: Vector2
    colour: str
    left: float


class Sparks:
    def __init__(self) -> None:
        self._chance = random.Random(60)
        self._sparks: list[_Spark] = []

    def burst(self, at: Point, count: int, colours: tuple[str, ...], reach: float, force: float) -> None:
        """Sparks fly outwards from a ring of radius `reach`."""
        chance = self._chance
        for _ in range(count):
            way = Vector2(1, 0).rotate(chance.uniform(0, 360))
            speed = way * force * chance.uniform(0.5, 1) - Vector2(0, force / 3)
            seconds = _SPARK_SECONDS * chance.uniform(0.6, 1)
            self._sparks.append(_Spark(Vector2(at) + way * reach, speed, chance.choice(colours), seconds))

    def clear(self) -> None:
        self._sparks = []

    def update(self, dt: float) -> bool:
        """Returns whether any still fly."""
        for spark in self._sparks:
            spark.speed.y += _GRAVITY * dt
            spark.at += spark.speed * dt
            spark.left -= dt
        self._sparks = [spark for spark in self._sparks if spark.left > 0]
        return bool(self._sparks)

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            size = _SPARK_SIZES[min(len(_SPARK_SIZES) - 1, int(spark.left / _SPARK_SECONDS * 4))]
            canvas.icon("star", (spark.at.x, spark.at.y), size, spark.colour)
