"""The instruments of a run: the player, reels like a pinball table's, the multiplier and the hourglass."""

import math

import pygame

from game.match.rush import SECONDS, STREAK_STEP, TOP_MULTIPLIER, Rush
from game.match.seats import Seat
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, shout
from game.ui.drawing.scale import GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.language import _
from game.ui.menus.sunburst import RAY_FRAMES, sunburst

#: The last seconds, which tick.
HURRY_SECONDS = 10
#: The ink of each multiplier.
HEAT = ("teal_field", "green_field", "yellow_field", "orange_field", "red_field")
CALL = Style(Type.HUGE, "gold", "title")

_REELS = 5
_REEL_STEPS = 5
_ROLL_RATE = 9
_DIGIT = Style(Type.DISPLAY, "ink", "title")
_CASE_RADIUS, _CASE_RIM, _CASE_PADDING = 12, 3, GAP_S
_REEL_RADIUS, _REEL_GAP = 6, GAP_S
#: The lines above and below the reels.
_SCORE_LINE, _TITLE_RISE, _BEST_DROP = 28, 36, 40
#: Each pair is a measure, and what every step of the multiplier adds to it.
_RING, _RING_STEP = 296, 10
_HALO, _HALO_STEP = 138, 14
_HALO_DEPTH, _HALO_DEPTH_STEP = 0.16, 0.04
_RING_DEPTH = 0.2
_MEDAL = 116
_MEDAL_RIMS = (("ink", 7), ("paper", 4))
_PIP, _PIP_STEP = 26, 28
_STREAK = (200, 26)
#: How far these lie below the medal.
_PIPS_DROP, _STREAK_DROP = 56, 86
_SECONDS_PLATE = (96, 60)
_SECONDS_GAP, _SECONDS_RIM = GAP_S, 3
_CLEARED, _CLEARED_DROP = (136, 26), 26
_FACE_MARGIN, _NAME_MARGIN = GAP_S, GAP_M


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
        canvas.plate(box.inset(-_CASE_RIM), "brass_dark", _CASE_RADIUS + _CASE_RIM)
        canvas.plate(box, "night", _CASE_RADIUS)
        windows = box.inset(_CASE_PADDING).columns(_REELS, _REEL_GAP)
        for window, turned in zip(windows, reversed(self._turned), strict=True):
            canvas.put(_reel(canvas, window, round(turned * _REEL_STEPS) % (10 * _REEL_STEPS)), window.centre)


def _reel(canvas: Canvas, window: Box, step: int) -> pygame.Surface:
    size = canvas.size(window)

    def make() -> pygame.Surface:
        reel = shapes.rounded(size, canvas.px(_REEL_RADIUS), canvas.pack.colour("paper"))
        digit, part = divmod(step, _REEL_STEPS)
        for below in (0, 1):
            figure = canvas.lettering(str((digit + below) % 10), window, _DIGIT)
            y = size[1] * (0.5 + below - part / _REEL_STEPS)
            reel.blit(figure, figure.get_rect(center=(size[0] / 2, y)))
        return reel

    return canvas.cached(("reel", size, step), make)


def draw_score(canvas: Canvas, box: Box, reels: Reels, score: int, best: int | None) -> None:
    canvas.text(
        _("Score"), box.moved(0, -_TITLE_RISE).cut_top(_SCORE_LINE)[0], Style(Type.HEADING, "chalk", "title")
    )
    reels.draw(canvas, box)
    if best:
        words = _("New best!") if score > best else _("Best: {score}").format(score=best)
        canvas.text(
            words, box.moved(0, _BEST_DROP).cut_bottom(_SCORE_LINE)[0], Style(Type.BODY, "chalk", "bold")
        )


def draw_ring(canvas: Canvas, at: Point, multiplier: int) -> None:
    """It lies under the target, and flares in the multiplier's ink."""
    if multiplier > 1:
        sunburst(canvas, at, _RING + _RING_STEP * multiplier, HEAT[multiplier - 1], _RING_DEPTH)
    else:
        canvas.plate(Box.around(at, _RING, _RING), "night", alpha=0.25)


def draw_heat(canvas: Canvas, at: Point, rush: Rush, clock: float, since_rise: float) -> None:
    """The hotter it is, the longer its rays and the faster they turn."""
    level = rush.multiplier
    if level > 1:
        size, depth = _HALO + _HALO_STEP * level, _HALO_DEPTH + _HALO_DEPTH_STEP * level
        sunburst(canvas, at, size, "gold", depth, int(clock * RAY_FRAMES * level))
    medal = Box.around(at, _MEDAL, _MEDAL)
    for ink, rim in _MEDAL_RIMS:
        canvas.plate(medal.inset(-rim), ink)
    canvas.plate(medal, HEAT[level - 1])
    shout(canvas, f"×{level}", at, Style(Type.DISPLAY, "chalk", "title"), pop(since_rise))
    pips = Box.around((at[0], medal.bottom + _PIPS_DROP), STREAK_STEP * _PIP_STEP, _PIP)
    lit = STREAK_STEP if level == TOP_MULTIPLIER else rush.streak % STREAK_STEP
    for index, pip in enumerate(pips.columns(STREAK_STEP, 0)):
        icon, ink = ("star", "gold") if index < lit else ("star-empty", "chalk")
        canvas.icon(icon, pip.centre, _PIP, ink)
    label = Box.around((at[0], medal.bottom + _STREAK_DROP), *_STREAK)
    canvas.text(_("{count} in a row").format(count=rush.streak), label, Style(Type.BODY, "chalk", "bold"))


def draw_time(canvas: Canvas, box: Box, seconds_left: float, moving: bool) -> None:
    figure, glass = box.cut_bottom(_SECONDS_PLATE[1], _SECONDS_GAP)
    hourglass.draw(canvas, glass, seconds_left / SECONDS, (SECONDS - seconds_left) * moving)
    hurry = seconds_left <= HURRY_SECONDS
    if hurry:
        plate = figure.middle(*_SECONDS_PLATE)
        canvas.plate(plate.inset(-_SECONDS_RIM), "paper")
        canvas.plate(plate, "red")
    zoom = pop(-seconds_left % 1) if hurry and moving and seconds_left else 1
    shout(canvas, str(math.ceil(seconds_left)), figure.centre, Style(Type.TITLE, "chalk", "title"), zoom)


def draw_cleared(canvas: Canvas, pile: Box, count: int) -> None:
    label = Box.around((pile.centre[0], pile.bottom + _CLEARED_DROP), *_CLEARED)
    canvas.text(_("Cleared {count}").format(count=count), label, Style(Type.SMALL, "chalk", "bold"))


def draw_player(canvas: Canvas, plate: Box, seat: Seat, mood: str) -> None:
    face, label = plate.cut_left(plate.h, _FACE_MARGIN)
    canvas.plate(plate, "night", alpha=0.75)
    canvas.portrait(seat.portrait, face.centre, face.h - _FACE_MARGIN, mood)
    style = Style(Type.HEADING, "chalk", "title", 0, elide=True)
    canvas.text(seat.name, label.cut_right(_NAME_MARGIN)[1], style)
