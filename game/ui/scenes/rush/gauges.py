"""The instruments of a run: score reels like a pinball table's, the multiplier and the hourglass."""

import math

import pygame

from game.match.rush import SECONDS, STREAK_STEP, TOP_MULTIPLIER, Rush
from game.ui.art.svg import rasterise
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.language import _
from game.ui.scenes.rush.effects import pop, shout

#: The last seconds, which tick.
HURRY_SECONDS = 10
#: The ink of each multiplier.
HEAT = ("teal_field", "green_field", "yellow_field", "orange_field", "red_field")

_REELS = 5
_REEL_STEPS = 5
_ROLL_RATE = 9
_DIGIT = Style(52, "ink", "title")
_MEDAL = 116
_RAYS = 14
_RAY_FRAMES = 6
_PIP = 20


class Reels:
    def __init__(self) -> None:
        #: How far each has turned, in digits, from the units up.
        self._turned = [0.0] * _REELS

    def roll(self, score: int, dt: float) -> bool:
        """Returns whether any still turns."""
        goals = [min(score, 10**_REELS - 1) // 10**place for place in range(_REELS)]
        share = math.exp(-_ROLL_RATE * dt)
        gaps = ((goal, (now - goal) * share) for now, goal in zip(self._turned, goals, strict=True))
        self._turned = [goal + (gap if abs(gap) * _REEL_STEPS > 1 else 0) for goal, gap in gaps]
        return self._turned != goals

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box.inset(-3), "brass_dark", 15)
        canvas.plate(box, "night", 12)
        for window, turned in zip(box.inset(7).columns(_REELS, 5), reversed(self._turned), strict=True):
            canvas.put(_reel(canvas, window, round(turned * _REEL_STEPS) % (10 * _REEL_STEPS)), window.centre)


def _reel(canvas: Canvas, window: Box, step: int) -> pygame.Surface:
    size = canvas.size(window)

    def make() -> pygame.Surface:
        reel = shapes.rounded(size, canvas.px(6), canvas.pack.colour("paper"))
        digit, part = divmod(step, _REEL_STEPS)
        for below in (0, 1):
            figure = canvas.lettering(str((digit + below) % 10), window, _DIGIT)
            y = size[1] * (0.5 + below - part / _REEL_STEPS)
            reel.blit(figure, figure.get_rect(center=(size[0] / 2, y)))
        return reel

    return canvas.cached(("reel", size, step), make)


def sunburst(canvas: Canvas, at: Point, size: float, colour: str, depth: float, turn: int = 0) -> None:
    """A star whose rays are `depth` of its radius long. `turn` counts sixths of a ray."""
    pixels, frame = canvas.px(size), turn % _RAY_FRAMES

    def make() -> pygame.Surface:
        corners = (
            pygame.Vector2(50 * (1 - depth * (index % 2)), 0).rotate(
                (index / 2 + frame / _RAY_FRAMES) * 360 / _RAYS
            )
            for index in range(2 * _RAYS)
        )
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)
        star = f'<polygon points="{points}" fill="{canvas.pack.colour(colour).hex[:7]}"/>'
        return rasterise(f'<svg viewBox="-50 -50 100 100">{star}</svg>', (pixels, pixels))

    canvas.put(canvas.cached(("sunburst", pixels, colour, depth, frame), make), at)


def draw_heat(canvas: Canvas, at: Point, rush: Rush, clock: float, since_rise: float) -> None:
    """The hotter it is, the longer its rays and the faster they turn."""
    level, ink = rush.multiplier, HEAT[rush.multiplier - 1]
    if level > 1:
        size, turn = _MEDAL + 22 + 14 * level, int(clock * 6 * level)
        sunburst(canvas, at, size, "gold", 0.16 + 0.04 * level, turn)
    medal = Box.around(at, _MEDAL, _MEDAL)
    canvas.plate(medal.inset(-7), "ink")
    canvas.plate(medal.inset(-4), "paper")
    canvas.plate(medal, ink)
    shout(canvas, f"×{level}", at, Style(56, "chalk", "title"), pop(since_rise))
    pips = Box.around((at[0], medal.bottom + 56), STREAK_STEP * (_PIP + 8), _PIP)
    lit = STREAK_STEP if level == TOP_MULTIPLIER else rush.streak % STREAK_STEP
    for index, pip in enumerate(pips.columns(STREAK_STEP, 0)):
        canvas.icon(
            "star" if index < lit else "star-empty", pip.centre, _PIP + 6, "gold" if index < lit else "chalk"
        )
    label = Box.around((at[0], pips.bottom + 20), 200, 26)
    canvas.text(_("{count} in a row").format(count=rush.streak), label, Style(19, "chalk", "bold"))


def draw_time(canvas: Canvas, box: Box, seconds_left: float, moving: bool) -> None:
    figure, glass = box.cut_bottom(60, 4)
    hourglass.draw(canvas, glass, seconds_left / SECONDS, (SECONDS - seconds_left) * moving)
    hurry = seconds_left <= HURRY_SECONDS
    if hurry:
        canvas.plate(figure.middle(96).inset(-3), "paper")
        canvas.plate(figure.middle(96), "red")
    zoom = pop(-seconds_left % 1) if hurry and moving and seconds_left else 1
    shout(canvas, str(math.ceil(seconds_left)), figure.centre, Style(42, "chalk", "title"), zoom)
