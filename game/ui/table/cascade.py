"""A win brings the cards down: pymunk bodies that tumble, bounce, pile up and fall away."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import pygame
import pymunk

from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.table.painter import Painter, turns_smoothly
from game.ui.table.sprites import ASPECT

_STEP = 1 / 120
_COUNT = 24
_WIDTH = 70
_GRAVITY = 1500
_INTERVAL = 0.05
_FLOOR_SECONDS = 3.6
_SEED = 118
#: A card's picture is turned anew once it is this far out, and the worst few in each frame.
_TURN_DEGREES = 5
_TURNS_A_FRAME = 8
#: Filtering is dear, so a frame stops turning after this many pixels of it.
_SMOOTH_PIXELS = 130_000
#: A card that turns by fewer radians a second can be seen well, so it is filtered in any window.
_CALM_SPIN = 0.8


class _Picture(NamedTuple):
    art: pygame.Surface
    degrees: float
    turned: pygame.Surface
    smooth: bool


class Cascade:
    def __init__(self, window: Box, cards: Sequence[Card]) -> None:
        self._window = window
        self._chance = random.Random(_SEED)
        self._waiting = self._chance.sample(cards, min(_COUNT, len(cards)))
        self._falling: dict[Card, pymunk.Body] = {}
        self._pictures: dict[Card, _Picture] = {}
        self._space = pymunk.Space()
        self._space.gravity = (0, _GRAVITY)
        ends = (window.x, window.bottom + _WIDTH), (window.right, window.bottom + _WIDTH)
        self._floor = pymunk.Segment(self._space.static_body, *ends, _WIDTH)
        self._floor.elasticity, self._floor.friction = 1, 0.6
        self._space.add(self._floor)
        self._time = self._owed = self._next_throw = 0.0

    def update(self, dt: float) -> bool:
        """Returns whether any card is left."""
        self._owed += dt
        while self._owed >= _STEP:
            self._owed -= _STEP
            self._time += _STEP
            if self._waiting and self._time >= self._next_throw:
                self._next_throw += _INTERVAL
                self._throw(self._waiting.pop())
            self._space.step(_STEP)
        if self._time > _FLOOR_SECONDS and self._floor.space:
            self._space.remove(self._floor)
        for card, body in list(self._falling.items()):
            if body.position.y > self._window.bottom + 2 * _WIDTH:
                self._space.remove(*body.shapes, self._falling.pop(card))
        return bool(self._waiting or self._falling)

    def _throw(self, card: Card) -> None:
        chance, size = self._chance, (_WIDTH, _WIDTH * ASPECT)
        across = len(self._waiting) * 0.382 % 1  # The golden ratio spreads any number of cards evenly.
        body = pymunk.Body(1, pymunk.moment_for_box(1, size))
        body.position = self._window.at(0.04 + 0.92 * across, 0)[0], -size[1]
        body.velocity = chance.uniform(-240, 240), chance.uniform(0, 200)
        body.angle, body.angular_velocity = chance.uniform(-1, 1), chance.uniform(-7, 7)
        shape = pymunk.Poly.create_box(body, (size[0] * 0.8, size[1] * 0.85), radius=4)
        shape.elasticity, shape.friction = 0.55, 0.5
        self._space.add(body, shape)
        self._falling[card] = body

    def draw(self, canvas: Canvas, painter: Painter) -> None:
        arts = {card: painter.art(canvas, card, _WIDTH, compact=True) for card in self._falling}

        def degrees_out(card: Card) -> float:
            last = self._pictures.get(card)
            if last is None or last.art is not arts[card]:
                return math.inf
            return abs(last.degrees - math.degrees(self._falling[card].angle))

        smooth, spent = turns_smoothly(canvas), 0
        for rank, card in enumerate(sorted(arts, key=degrees_out, reverse=True)):
            has_time = rank < _TURNS_A_FRAME and spent < _SMOOTH_PIXELS
            if degrees_out(card) >= (_TURN_DEGREES if has_time else math.inf):
                spent += smooth * arts[card].width * arts[card].height
                self._turn(card, arts[card], smooth)
        rough = (card for card in arts if not self._pictures[card].smooth)
        if calm := next(
            (card for card in rough if abs(self._falling[card].angular_velocity) < _CALM_SPIN), ""
        ):
            self._turn(calm, arts[calm], smooth=True)
        for card, body in self._falling.items():
            canvas.put(self._pictures[card].turned, body.position)

    def _turn(self, card: Card, art: pygame.Surface, smooth: bool) -> None:
        degrees = math.degrees(self._falling[card].angle)
        turned = (
            pygame.transform.rotozoom(art, -degrees, 1) if smooth else pygame.transform.rotate(art, -degrees)
        )
        self._pictures[card] = _Picture(art, degrees, turned, smooth)
