"""The signs that show a gesture. They beckon a few times and then rest, so that the app can sleep.

None of them travels, since every way from the hand to the table leads over something to read.
"""

import math
from typing import NamedTuple

import pygame

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_XS
from game.ui.input.actions import Action
from game.ui.input.form import Form

_BECKON_SECONDS = 0.95
_SECONDS = 8 * _BECKON_SECONDS
_GLOVE = 72
#: In the glove's picture, once that is turned to point to the right.
_FINGERTIP = (0.96, 0.38)
_TAP_REACH = 12
_EDGE = 2
_ARROW = 32
_ARROW_HOP = 6
_RING_GAP, _RING_SWELL, _RING_LINE, _RING_RADIUS = GAP_XS, 4, 4, 9


class Glove(NamedTuple):
    """Points from the side, where there is free cloth."""

    fingertip: Point
    from_right: bool = False
    #: What to press there, unless the mouse is in use.
    key: Action | None = None

    def draw(self, canvas: Canvas, form: Form, swing: float) -> None:
        def make() -> pygame.Surface:
            upright = canvas.pack.picture("map/hand", (canvas.px(_GLOVE), canvas.px(_GLOVE)))
            return pygame.transform.flip(pygame.transform.rotate(upright, -90), self.from_right, False)

        (x, y), (across, down) = self.fingertip, _FINGERTIP
        back = 1 if self.from_right else -1
        x += back * _TAP_REACH * swing
        anchor = (1 - across if self.from_right else across, down)
        canvas.put(canvas.cached(("glove", self.from_right), make), (x, y), anchor)
        if self.key:
            form.prompt(self.key, (x + back * _GLOVE * 0.7, y - _GLOVE / 2))


class Arrow(NamedTuple):
    """On the top edge of a card in the hand, where a glove would cover the neighbours."""

    edge: Point
    #: "up" for a card to drag, "down" for one to pick.
    way: str

    def draw(self, canvas: Canvas, form: Form, swing: float) -> None:
        x, y = self.edge
        badge = Box.around((x, y - _ARROW / 5 - _ARROW_HOP * swing), _ARROW, _ARROW)
        canvas.plate(badge.inset(-_EDGE), "ink")
        canvas.plate(badge, "gold")
        canvas.icon(self.way, badge.centre, _ARROW)


class Ring(NamedTuple):
    """Around a place that has numbers on every side."""

    place: Box

    def draw(self, canvas: Canvas, form: Form, swing: float) -> None:
        ring = self.place.inset(-_RING_GAP - round(_RING_SWELL * swing))
        # The dark edge shows it on the yellow row too.
        canvas.plate(ring.inset(-_EDGE), "ink", _RING_RADIUS + _EDGE, line=_RING_LINE + 2 * _EDGE)
        canvas.plate(ring, "gold", _RING_RADIUS, line=_RING_LINE)


Sign = Glove | Arrow | Ring


class Signs:
    def __init__(self) -> None:
        self._topic: object = None
        self._clock = _SECONDS

    def update(self, dt: float, still: bool) -> bool:
        self._clock = _SECONDS if still else min(_SECONDS, self._clock + dt)
        return self._topic is not None and self._clock < _SECONDS

    def draw(self, canvas: Canvas, form: Form, signs: tuple[Sign, ...], topic: object) -> None:
        """They beckon anew when the `topic` changes."""
        topic = topic if signs else None
        if topic != self._topic:
            self._topic, self._clock = topic, 0.0
        for sign in signs:
            sign.draw(canvas, form, abs(math.sin(math.pi * self._clock / _BECKON_SECONDS)))
