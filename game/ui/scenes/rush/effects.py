"""What flies about: sparks, and points on their way to the score."""

from dataclasses import dataclass

from pygame import Vector2

from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import Sparks, pop, shout
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.menus.phrases import signed

_HOLD_SECONDS = 0.5
_FLIGHT_SECONDS = 0.28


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
        self._sparks = Sparks()
        self.burst = self._sparks.burst
        self._points: list[_Points] = []

    @property
    def in_the_air(self) -> int:
        """Points that are scored, but have not reached the reels."""
        return sum(points.worth for points in self._points)

    def send(self, worth: int, start: Point, goal: Point) -> None:
        style = Style(Type.DISPLAY, "gold" if worth > 0 else "chalk", "title")
        self._points.append(_Points(signed(worth, plus=True), style, start, goal, worth))

    def update(self, dt: float) -> bool:
        """Returns whether any points have just arrived."""
        self._sparks.update(dt)
        for points in self._points:
            points.age += dt
        count = len(self._points)
        self._points = [points for points in self._points if points.age < _HOLD_SECONDS + _FLIGHT_SECONDS]
        return len(self._points) < count

    def draw(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)
        for points in self._points:
            flown = max(0, (points.age - _HOLD_SECONDS) / _FLIGHT_SECONDS) ** 2
            x, y = Vector2(points.start).lerp(points.goal, flown)
            shout(canvas, points.text, (x, y), points.style, pop(points.age) * (1 - flown / 2))
