"""The hand that shows a gesture. It repeats it a few times and then rests, so that the app can sleep."""

import math

import pygame

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.scenes.arcade.lessons.gestures import Gesture
from game.ui.table.painter import Painter

_HAND = 72
_FINGERTIP = (0.38, 0.04)
_SECONDS = 1.9
_REPEATS = 4
#: The shares of a drag's time at which the hand sets off and arrives.
_SETS_OFF, _ARRIVES = 0.2, 0.75
_GHOST_WIDTH = 76
_TAP_REACH = 12
_DOT = 9
_DOT_STEP = 26
#: Left without dots at both ends, where there are numbers to read.
_CLEAR_STEPS = 4


class Ghost:
    def __init__(self) -> None:
        self._shown: Gesture | None = None
        self._clock = 0.0

    def update(self, dt: float, still: bool) -> bool:
        self._clock = _SECONDS * _REPEATS if still else min(_SECONDS * _REPEATS, self._clock + dt)
        return self._shown is not None and self._clock < _SECONDS * _REPEATS

    def draw(self, canvas: Canvas, form: Form, painter: Painter, gesture: Gesture | None, words: Box) -> None:
        """The trail leaves a gap for the guide's `words`."""
        if gesture and (
            not self._shown or (gesture.words, gesture.card) != (self._shown.words, self._shown.card)
        ):
            self._clock = 0.0
        self._shown = gesture
        if gesture is None:
            return
        share = 0 if self._clock == _SECONDS * _REPEATS else self._clock / _SECONDS % 1
        if gesture.to:
            _draw_trail(canvas, gesture.at, gesture.to, words)
            way = pygame.math.smoothstep(0, 1, (share - _SETS_OFF) / (_ARRIVES - _SETS_OFF))
            x, y = pygame.Vector2(gesture.at).lerp(gesture.to, way)
            card = painter.art(canvas, gesture.card, _GHOST_WIDTH, compact=False)
            canvas.put(card, (x, y), alpha=min(0.8, 4 * way, 8 * (1 - share)))
        else:
            x, y = gesture.at
            tap = _TAP_REACH * abs(math.sin(2 * math.pi * share))
            x, y = (x - tap, y) if gesture.sideways else (x, y + tap)
        _draw_hand(canvas, (x, y), gesture.sideways)
        if gesture.key:
            cuff = (x - _HAND, y + _HAND / 8) if gesture.sideways else (x + _HAND / 3, y + _HAND * 0.88)
            form.prompt(gesture.key, cuff)


def _draw_hand(canvas: Canvas, fingertip: Point, sideways: bool) -> None:
    def make() -> pygame.Surface:
        hand = canvas.pack.picture("map/hand", (canvas.px(_HAND), canvas.px(_HAND)))
        return pygame.transform.rotate(hand, -90) if sideways else hand

    across, down = _FINGERTIP
    canvas.put(
        canvas.cached(("hand", sideways), make), fingertip, (1 - down, across) if sideways else _FINGERTIP
    )


def _draw_trail(canvas: Canvas, start: Point, end: Point, words: Box) -> None:
    count = max(1, round(math.dist(start, end) / _DOT_STEP))
    for step in range(_CLEAR_STEPS, count - _CLEAR_STEPS + 1):
        x, y = pygame.Vector2(start).lerp(end, step / count)
        if words.inset(-_DOT).contains((x, y)):
            continue
        dot = Box.around((x, y), _DOT, _DOT)
        canvas.plate(dot.inset(-1.5), "ink")
        canvas.plate(dot, "gold")
