"""What plays round the pile: values that fly together, and a suit that washes over the cloth."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import product

import pygame

from game.ui.art import vri_faces
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, put_zoomed
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XXL, Type
from game.ui.games.vri import sums
from game.ui.table.effects import Effect, along
from game.words.vri.inline import Sum, Value

#: The ages at which a pair collides, and at which two equal values are joined.
MEETING, JOINING = 0.38, 0.22
_LEAP_SECONDS, _LEAP_HEIGHT = 0.18, 50
#: The ring that spreads from a collision: its diameters, one after another.
_RINGS, _RING_SECONDS = (220, 260, 290, 315, 330), 0.2
_RUSH_SECONDS = 0.16
_CHIP = Box(0, 0, 200, 84)
_SIGN = 52
_RIM = 3
_RESULT_ZOOM = 1.5
_SINKING_SECONDS = 0.13

_WAVE_WIDTH = 440
_WAVE_ALPHA = 235
#: The symbols of a wave: how far apart they stand, and their sizes from its edge to its crest.
_SPACING = 104
_SYMBOL_SIZES = (16, 28, 40, 52, 64)


def _chip(canvas: Canvas, term: Value | str, ground: str) -> pygame.Surface:
    """A value on a slip of paper, or a sign on a disc."""

    def make() -> pygame.Surface:
        figure = sums.picture(canvas, [Sum((term,))], _CHIP.inset(GAP, GAP_S), Type.DISPLAY * 0.85)
        figure = figure.subsurface(figure.get_bounding_rect())
        size, radius = (canvas.px(_SIGN), canvas.px(_SIGN)), _SIGN
        if isinstance(term, Value):
            size, radius = (
                (max(figure.width + canvas.px(2 * GAP_L), canvas.px(_CHIP.h)), canvas.px(_CHIP.h)),
                GAP_L,
            )
        chip, rim = shapes.rounded(size, canvas.px(radius), canvas.pack.colour("night")), canvas.px(_RIM)
        inside = chip.get_rect().inflate(-2 * rim, -2 * rim)
        chip.blit(shapes.rounded(inside.size, canvas.px(radius) - rim, canvas.pack.colour(ground)), inside)
        chip.blit(figure, figure.get_rect(center=inside.center))
        return chip

    return canvas.cached(("chip", term, ground), make)


@dataclass(eq=False)
class _TwoValues(Effect):
    """They leap from the pile to a place of their own."""

    goes_first = True
    left: Value
    sign: str
    right: Value
    pile: Point
    centre: Point

    def _draw_both(
        self, canvas: Canvas, gap: float, leapt: float, sign_zoom: float, alpha: float = 1
    ) -> None:
        """`gap` is between each value and the middle. Below 0 they overlap."""
        x, y = pygame.Vector2(self.pile).lerp(self.centre, 1 - (1 - leapt) ** 2)
        y -= _LEAP_HEIGHT * math.sin(math.pi * leapt)
        for side, value in ((-1, self.left), (1, self.right)):
            chip = _chip(canvas, value, "paper")
            reach = max(0, gap + chip.width / canvas.scale / 2)
            put_zoomed(canvas, chip, (x + side * reach, y), 0.6 + 0.4 * leapt, alpha)
        put_zoomed(canvas, _chip(canvas, self.sign, "gold"), (x, y), sign_zoom, alpha)

    def draw_calm(self, canvas: Canvas) -> None:
        self._draw_both(canvas, _SIGN / 2, 1, 1)


@dataclass(eq=False)
class Fusion(_TwoValues):
    """A pair draws back, collides and becomes the target. That sinks into the sum: it is past."""

    target: Value
    sum_line: Point

    def draw(self, canvas: Canvas) -> None:
        result, since = _chip(canvas, self.target, "brass_light"), self.age - MEETING
        if since < 0:
            rushed, leapt = (
                along(since, -_RUSH_SECONDS, _RUSH_SECONDS) ** 3,
                along(self.age, 0, _LEAP_SECONDS),
            )
            gap = (_SIGN / 2 + GAP_XXL * along(self.age, 0, MEETING)) * (1 - rushed) - _CHIP.h / 2 * rushed
            self._draw_both(canvas, gap, leapt, leapt)
            return
        if since < _RING_SECONDS:
            step = int(since / _RING_SECONDS * len(_RINGS))
            canvas.plate(
                Box.around(self.centre, _RINGS[step], _RINGS[step]), "gold", line=2 * (len(_RINGS) - step)
            )
        sunk = along(self.age, self.seconds - _SINKING_SECONDS, _SINKING_SECONDS) ** 2
        x, y = pygame.Vector2(self.centre).lerp(self.sum_line, sunk)
        put_zoomed(canvas, result, (x, y), _RESULT_ZOOM * pop(since + 0.05) * (1 - 0.7 * sunk))


class Likeness(_TwoValues):
    """Two ways to write one value, which an equals sign snaps together."""

    def draw(self, canvas: Canvas) -> None:
        gap = _SIGN / 2 - GAP_S + GAP_XXL * (1 - along(self.age, 0, JOINING) ** 4)
        joined = pop(self.age - JOINING) if self.age >= JOINING else 0
        self._draw_both(canvas, gap, along(self.age, 0, _LEAP_SECONDS), joined, self.alpha)


@dataclass(eq=False)
class Wash(Effect):
    """A wave of the suit's ink and symbols, from the wheel across the table."""

    underneath = True
    suit: str
    field: Box
    start: float

    def draw(self, canvas: Canvas) -> None:
        crest = self.start - (self.start + _WAVE_WIDTH / 2) * along(self.age, 0, self.seconds)
        wave = canvas.cached(("wave", self.suit, self.field.h), partial(self._wave, canvas))
        canvas.put(wave, (crest, self.field.centre[1]))
        risen = along(self.age, 0, 0.1) if self.age >= 0 else 1
        for x, y in self._places():
            if (height := 1 - abs(x - crest) / (_WAVE_WIDTH / 2)) > 0:
                size = _SYMBOL_SIZES[round(height * risen * (len(_SYMBOL_SIZES) - 1))]
                canvas.put(self._symbol(canvas, size), (x, y - GAP_L * height))

    def draw_calm(self, canvas: Canvas) -> None:
        for at in self._places():
            canvas.put(self._symbol(canvas, _SYMBOL_SIZES[2]), at, alpha=0.25)

    def _places(self) -> list[Point]:
        field = self.field
        rows, columns = max(2, round(field.h / _SPACING * 1.2)), round(field.w / _SPACING)
        return [
            field.at((column + 0.25 + row % 2 / 2) / columns, (row + 0.7) / rows)
            for row in range(rows)
            for column in range(columns)
        ]

    def _symbol(self, canvas: Canvas, size: int) -> pygame.Surface:
        make = partial(vri_faces.symbol, canvas.pack, self.suit, canvas.px(size), "paper")
        return canvas.cached(("washed", self.suit, size), make)

    def _wave(self, canvas: Canvas) -> pygame.Surface:
        """No higher than the field, since all that it touches is painted anew in every frame."""
        ink, steps = canvas.pack.colour(f"{vri_faces.ink_role(self.suit)}_field"), 24
        swell = [math.sin(math.pi * step / steps) for step in range(steps + 1)]
        small = pygame.Surface((steps + 1, steps + 1), pygame.SRCALPHA)
        for (x, across), (y, down) in product(enumerate(swell), repeat=2):
            ink.a = round(_WAVE_ALPHA * across * min(1, 2 * down))
            small.set_at((x, y), ink)
        return pygame.transform.smoothscale(small, canvas.size(self.field._replace(w=_WAVE_WIDTH)))
