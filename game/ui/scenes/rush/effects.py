"""What flies about: sparks, and points on their way to the score."""

import math
import random
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.menus.phrases import signed

_GRAVITY = 900
_SPARK_SIZES = (12, 18, 26)
_SPARK_SECONDS = 0.65
_POP_SECONDS = 0.2
_HOLD_SECONDS = 0.5
_FLIGHT_SECONDS = 0.28
#: A popping picture has this many sizes to a doubling, so that all of them stay in the cache.
_ZOOM_STEPS = 10
_ROOM = Box(0, 0, 900, 300)


def pop(age: float) -> float:
    """A zoom that starts small, overshoots and comes to rest at 1."""
    if age >= _POP_SECONDS:
        return 1
    along = age / _POP_SECONDS
    return 0.5 + 0.5 * along + 0.5 * math.sin(math.pi * along)


def shout(canvas: Canvas, text: str, at: Point, style: Style, zoom: float = 1, alpha: float = 1) -> None:
    """Outlined lettering, which can be read over cards and cloth alike."""
    zoom = round(zoom * _ZOOM_STEPS) / _ZOOM_STEPS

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

    picture = canvas.cached(("shout", text, style), outlined)
    if zoom != 1:
        whole = picture
        picture = canvas.cached(
            ("shout", text, style, zoom), lambda: pygame.transform.smoothscale_by(whole, zoom)
        )
    canvas.put(picture, at, alpha=alpha)
    canvas.texts.append(text)


@dataclass
class _Spark:
    at: Vector2
    speed: Vector2
    colour: str
    left: float


@dataclass
class _Points:
    text: str
    style: Style
    start: Point
    goal: Point
    worth: int
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._chance = random.Random(60)
        self._sparks: list[_Spark] = []
        self._points: list[_Points] = []

    @property
    def in_the_air(self) -> int:
        """Points that are scored, but have not reached the reels."""
        return sum(points.worth for points in self._points)

    def burst(self, at: Point, count: int, colours: tuple[str, ...], reach: float, force: float) -> None:
        """Sparks fly outwards from a ring of radius `reach`."""
        chance = self._chance
        for _ in range(count):
            way = Vector2(1, 0).rotate(chance.uniform(0, 360))
            speed = way * force * chance.uniform(0.5, 1) - Vector2(0, force / 3)
            seconds = _SPARK_SECONDS * chance.uniform(0.6, 1)
            self._sparks.append(_Spark(Vector2(at) + way * reach, speed, chance.choice(colours), seconds))

    def send(self, worth: int, start: Point, goal: Point) -> None:
        style = Style(Type.DISPLAY, "gold" if worth > 0 else "chalk", "title")
        self._points.append(_Points(signed(worth, plus=True), style, start, goal, worth))

    def update(self, dt: float) -> bool:
        """Returns whether any points have just arrived."""
        for spark in self._sparks:
            spark.speed.y += _GRAVITY * dt
            spark.at += spark.speed * dt
            spark.left -= dt
        self._sparks = [spark for spark in self._sparks if spark.left > 0]
        for points in self._points:
            points.age += dt
        count = len(self._points)
        self._points = [points for points in self._points if points.age < _HOLD_SECONDS + _FLIGHT_SECONDS]
        return len(self._points) < count

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            size = _SPARK_SIZES[min(len(_SPARK_SIZES) - 1, int(spark.left / _SPARK_SECONDS * 4))]
            canvas.icon("star", (spark.at.x, spark.at.y), size, spark.colour)
        for points in self._points:
            flown = max(0, (points.age - _HOLD_SECONDS) / _FLIGHT_SECONDS) ** 2
            x, y = Vector2(points.start).lerp(points.goal, flown)
            shout(canvas, points.text, (x, y), points.style, pop(points.age) * (1 - flown / 2))
