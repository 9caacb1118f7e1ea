"""The race course: the leaders in lanes, and the rest of the field below, where nobody is seen to be last."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.match.rush import SECONDS
from game.play.race import Race, Racer, Stage
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, shout
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.menus.sunburst import RAY_FRAMES, sunburst
from game.ui.scenes.race.field import draw_entrant, tiles_for
from game.ui.scenes.rush.gauges import HEAT

#: More racers than this do not all get a lane.
_MOST_LANES, _LEADERS = 8, 4
_HIGHEST_LANE, _LEADERS_SHARE = 270, 0.54
#: How far the leader has come at the first grain of sand, as a share of the lane.
_HEAD_START = 0.2
_GLIDE_RATE = 6
#: A streak shows only for so long after a right play, so that its end tells of no miss.
_CHEER_SECONDS = 2.5
_HOP_SECONDS, _HOP = 0.35, 0.14
_TRAIL_INKS = ("red_field", "yellow_field", "green_field", "blue_field")
_CHEQUER, _LARGEST_FACE, _TAG_WIDTH = 14, 200, 280


@dataclass
class _Figure:
    #: Its lane, counted from 0, and how far along it is, up to 1.
    lane: float
    along: float = 0
    cleared: int = 0
    multiplier: int = 1
    since_right: float = math.inf


class Track:
    def __init__(self, race: Race, hides_scores: bool) -> None:
        self._race, self._hides_scores = race, hides_scores
        #: In the order of their coming.
        self._figures: dict[Racer, _Figure] = {}
        self.update(0, lively=False)

    def update(self, dt: float, lively: bool) -> list[Racer]:
        """Returns who has just made a target."""
        race, scorers = self._race, []
        most = _LEADERS if self._hides_scores else _MOST_LANES
        self._lively, self._lanes = lively, len(race.racers) if len(race.racers) <= most else _LEADERS
        self._figures = {racer: figure for racer, figure in self._figures.items() if racer in race.racers}
        best = max((racer.shown for racer in race.racers), default=0) or 1
        passed = SECONDS - (race.seconds_left if lively else math.ceil(race.seconds_left / 10) * 10)
        front = _HEAD_START + (1 - _HEAD_START) * passed / SECONDS
        share = 1 - math.exp(-_GLIDE_RATE * dt) if lively else 1
        for rank, racer in enumerate(race.racers):
            figure = self._figures.setdefault(racer, _Figure(min(rank, self._lanes)))
            figure.lane += (min(rank, self._lanes) - figure.lane) * share
            figure.along += (front * racer.shown / best - figure.along) * share
            figure.since_right += dt
            if figure.cleared != racer.rush.cleared:
                figure.cleared, figure.multiplier = racer.rush.cleared, racer.rush.multiplier
                figure.since_right = 0
                scorers.append(racer)
        return scorers

    @property
    def scored(self) -> list[Racer]:
        """Those whose scores are on show."""
        return self._race.racers[: self._lanes] if self._hides_scores else self._race.racers

    def draw(self, canvas: Canvas, room: Box) -> None:
        racers = self._race.racers
        if self._lanes < len(racers):
            room, field = room.cut_top(room.h * _LEADERS_SHARE, GAP_M)
            self._draw_field(canvas, field, racers[: self._lanes])
        lanes = room.middle(h=self._lanes * _HIGHEST_LANE).rows(self._lanes, GAP_S) if racers else []
        for lane, racer in zip(lanes, racers, strict=False):
            self._draw_lane(canvas, lane, racer)
        for racer in reversed(racers[: self._lanes]):
            self._draw_racer(canvas, lanes[0], racer)

    def _heat(self, figure: _Figure) -> int:
        return figure.multiplier if figure.since_right < _CHEER_SECONDS else 0

    def _draw_field(self, canvas: Canvas, room: Box, leaders: Sequence[Racer]) -> None:
        for (racer, figure), tile in zip(
            self._figures.items(), tiles_for(room, len(self._figures)), strict=False
        ):
            heat = self._heat(figure)
            ink = "gold" if racer in leaders and racer.shown else "paper"
            score = "" if self._hides_scores else str(racer.shown)
            draw_entrant(canvas, tile, racer.seat, score, ink, HEAT[heat - 1] if heat else "")

    def _draw_lane(self, canvas: Canvas, lane: Box, racer: Racer) -> None:
        canvas.plate(lane, "night", GAP, 0.4)
        finish = lane.inset(GAP, GAP_S).cut_right(2 * _CHEQUER)[0]
        for row, pair in enumerate(finish.rows(round(finish.h / _CHEQUER), 0)):
            canvas.plate(pair.columns(2, 0)[row % 2], "chalk", 0)
        size = _medal_size(lane)
        medal = Box.around((lane.x + GAP + size / 2, lane.centre[1]), size, size)
        canvas.plate(medal, "gold" if racer.place == 1 and racer.shown else "paper")
        if racer.shown:
            canvas.text(str(racer.place), medal, Style(round(size * 0.6), "ink", "title"))
        else:
            canvas.icon("star-empty", medal.centre, size * 0.6, "paper_edge")

    def _draw_racer(self, canvas: Canvas, first: Box, racer: Racer) -> None:
        figure, face = self._figures[racer], min(first.h * 0.9, _LARGEST_FACE)
        lane = first.moved(0, figure.lane * (first.h + GAP_S))
        course = lane.cut_left(_medal_size(lane) + 2 * GAP)[1].cut_right(2 * _CHEQUER + 2 * GAP)[1]
        x, y = course.x + face / 2 + figure.along * (course.w - face * 1.16 - _TAG_WIDTH), lane.centre[1]
        _draw_trail(canvas, (course.x, y), x - face / 2, min(face * 0.36, 40))
        heat, age = self._heat(figure), figure.since_right if self._lively else math.inf
        if heat > 1:
            sunburst(canvas, (x, y), face * 1.3, HEAT[heat - 1], 0.25, int(min(age, 9) * RAY_FRAMES * heat))
        hop = math.sin(math.pi * age / _HOP_SECONDS) * _HOP * face if age < _HOP_SECONDS else 0
        mood = "happy" if heat or self._race.stage is not Stage.RUNNING else "thinking"
        canvas.portrait(racer.seat.portrait, (x, y - hop), face, mood)
        _draw_tag(canvas, Box(x + face * 0.66, y - face / 2, _TAG_WIDTH, face), racer)
        if heat > 1:
            style = Style(round(min(max(face * 0.34, Type.LARGE), Type.DISPLAY)), "gold", "title")
            shout(canvas, f"×{heat}", (x - face * 0.5, y + face * 0.22), style, pop(age))


def _medal_size(lane: Box) -> float:
    return min(lane.h * 0.66, 64)


def _draw_trail(canvas: Canvas, start: Point, end: float, height: float) -> None:
    """Cards, laid one by one behind the racer."""
    width = height * 0.7
    for index in range(int((end - start[0]) / (width + GAP_S))):
        card = Box(start[0] + index * (width + GAP_S), start[1] - height / 2, width, height)
        canvas.plate(card, "paper", 3)
        canvas.plate(card.inset(2), _TRAIL_INKS[index % len(_TRAIL_INKS)], 2)


def _draw_tag(canvas: Canvas, box: Box, racer: Racer) -> None:
    """The name and the score: one above the other where there is room."""
    if box.h >= 2 * Type.TITLE + GAP:
        name, score = box.middle(h=2.5 * Type.DISPLAY).rows(2, 0)
        sizes, side = (min(round(name.h * 0.7), Type.TITLE), round(score.h * 0.74)), 0
    else:
        score, name = box.cut_left(box.w * 0.38, GAP_S)
        sizes, side = (Type.LARGE, Type.FIGURE), 1
    canvas.text(
        racer.seat.name, name.moved(side * GAP_S, 0), Style(sizes[0], "chalk", "title", 0, elide=True)
    )
    canvas.text(str(racer.shown), score, Style(sizes[1], "gold", "title", side))
