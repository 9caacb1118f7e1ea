"""Players on the steps of a podium, who arrive from the last place to the first."""

import math
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from game.ui.audio import Audio
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.menus.phrases import placed
from game.ui.menus.sunburst import sunburst

_WIDEST_STEP = 190
#: As shares of the room's height.
_LARGEST_FACE, _LOWEST_STEP = 0.36, 0.26
_CROWN_SHARE = 0.42
_TREAD, _NAME, _FIGURE = 8, 28, 30
#: The step's ink and its lettering's, for the first three places and then for all others.
_INKS = (("gold", "ink"), ("sky", "ink"), ("orange_ray", "ink"), ("paper_shade", "ink"))
_ARRIVAL_SECONDS, _FALL_SECONDS, _SUSPENSE_SECONDS = 0.3, 0.4, 0.35
_FALL = 60


class Placed(NamedTuple):
    name: str
    portrait: str
    place: int
    #: Written on the step.
    figure: str = ""


class Podium:
    def __init__(self, players: Sequence[Placed], audio: Audio, numbered: bool = True) -> None:
        self._numbered = numbered
        self._players = sorted(players, key=lambda player: player.place)
        self._audio = audio
        self._places = sorted({player.place for player in players}, reverse=True)
        self._is_draw = len(players) > 1 and len(self._places) == 1
        self._clock = 0.0
        #: Until everyone stands still.
        self.seconds = self._arrival(self._places[-1]) + _FALL_SECONDS

    def _arrival(self, place: int) -> float:
        return (self._places.index(place) + 1) * _ARRIVAL_SECONDS + (place == 1) * _SUSPENSE_SECONDS

    def update(self, dt: float) -> bool:
        before, self._clock = self._clock, self._clock + dt
        for step, place in enumerate(self._places):
            if before < self._arrival(place) <= self._clock < self.seconds:
                self._audio.play(*(("star", 2) if place == 1 else ("count", 2 * step)))
        return before < self.seconds

    def skip(self) -> None:
        self._clock = self.seconds

    def filled(self) -> "Podium":
        """As it will stand in the end."""
        podium = copy(self)
        podium.skip()
        return podium

    def draw(self, canvas: Canvas, room: Box, zoom: float = 1) -> None:
        """`zoom` enlarges the names and figures."""
        canvas.read_as(room, *(placed(one.place, one.name, one.figure) for one in self._players), news=True)
        count = len(self._players)
        steps = room.middle(count * _WIDEST_STEP).columns(count, GAP_S)
        face = min(steps[0].w - GAP_S, room.h * _LARGEST_FACE)
        lowest = max(room.h * _LOWEST_STEP, _TREAD + (_NAME + _FIGURE) * zoom + GAP_M)
        highest = room.h - face * (1 + _CROWN_SHARE)
        # The winner stands in the middle, with the others to the left and the right in turn.
        standing = [*reversed(self._players[1::2]), *self._players[::2]]
        for player, step in sorted(zip(standing, steps, strict=True), key=lambda pair: pair[0].place):
            rung = (self._places.index(player.place) + 0.001) / (len(self._places) - 0.999)
            self._draw_step(
                canvas, player, step.cut_bottom(lowest + rung * (highest - lowest))[0], face, zoom
            )
        canvas.plate(Box(room.x, room.bottom - GAP_XS, room.w, GAP_S), "ink")

    def _draw_step(self, canvas: Canvas, player: Placed, step: Box, face: float, zoom: float) -> None:
        age, won = self._clock - self._arrival(player.place), player.place == 1 and not self._is_draw
        x, y = step.centre[0], step.y - face / 2 + GAP_XS
        if won and age >= 0:
            sunburst(canvas, (x, y), face * 1.7, "brass_light", depth=0.25)
        paint, ink = _INKS[min(player.place, len(_INKS)) - 1]
        canvas.plate(step, paint, GAP_S)
        canvas.plate(step, "ink", GAP_S, line=2)
        tread, front = step.cut_top(_TREAD)
        canvas.plate(tread, "ink", GAP_XS)
        name, front = front.inset(GAP_S, 0).cut_top(_NAME * zoom)
        if age >= 0:
            along = min(1, age / _FALL_SECONDS)
            y -= _FALL * abs(math.cos(1.5 * math.pi * along)) * (1 - along)
            canvas.portrait(
                player.portrait, (x, y), face, "happy" if player.place < len(self._players) else "calm"
            )
            if won:
                canvas.icon("crown", (x, y - face * 0.62), face * _CROWN_SHARE, "brass_dark")
            size = Type.BODY if step.w > _WIDEST_STEP / 2 else Type.FINE
            canvas.text(player.name, name, Style(size * zoom, ink, "bold", elide=True))
        if player.figure and not self._numbered:
            if age >= 0:
                canvas.text(player.figure, front.cut_bottom(GAP)[1], Style(Type.HEADING * zoom, ink, "title"))
        elif player.figure:
            figure, front = front.cut_top(_FIGURE * zoom)
            if age >= 0:
                canvas.text(player.figure, figure, Style(Type.BODY * zoom, ink, "title"))
        if self._numbered and front.h >= _FIGURE:
            size = Type.DISPLAY if front.h > Type.DISPLAY + 3 * GAP else Type.HEADING
            canvas.text(str(player.place), front, Style(size, ink, "title"))
