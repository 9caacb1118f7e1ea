"""The chances as bands of ink that share the graph's height, each with its player's portrait."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame

from game.match.review import Reading
from game.ui.art.grain import press
from game.ui.art.svg import rasterise
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.chart import curve

#: Neighbours differ in lightness too.
_INKS = ("red_field", "yellow_field", "blue_field", "orange_ray", "green_field", "sky")
_COLUMNS = 64
#: The estimates are noisy, so each is blended with those within about this share of the round.
_BLUR = 0.022
_RADIUS = 10
_SEAM = 2.4
_FACE_SHARE = 0.36
_LARGEST_FACE = 68
_SMALL_FACE = 36
_FACE_RIM = 5


class Column(NamedTuple):
    #: As shares of the plot. The edges run from 0 at the top to 1, with a band between each two.
    across: float
    edges: tuple[float, ...]


def ink_of(seat: int) -> str:
    return _INKS[seat]


@lru_cache(maxsize=2)
def columns_of(readings: tuple[Reading, ...], moves: int) -> tuple[Column, ...]:
    """Evenly spaced, as far as the readings go. The deal and the result stay as they were read."""
    reach = readings[-1].position / moves
    count = max(1, round(_COLUMNS * reach))
    exact = [_between(readings, readings[-1].position * step / count) for step in range(count + 1)]
    columns = []
    for step in range(count + 1):
        radius = min(step, count - step, math.ceil(2 * _BLUR * _COLUMNS))
        weights = {
            step + by: math.exp(-((by / _COLUMNS / _BLUR) ** 2) / 2) for by in range(-radius, radius + 1)
        }
        chances = [sum(exact[at][seat] * weights[at] for at in weights) for seat in range(len(exact[0]))]
        whole = sum(chances) or 1
        columns.append(Column(reach * step / count, (0, *(edge / whole for edge in accumulate(chances)))))
    return tuple(columns)


def _between(readings: Sequence[Reading], position: float) -> list[float]:
    before = next(reading for reading in reversed(readings) if reading.position <= position)
    after = next((reading for reading in readings if reading.position > position), before)
    share = (position - before.position) / max(1, after.position - before.position)
    return [old + (new - old) * share for old, new in zip(before.chances, after.chances, strict=True)]


def draw_bands(canvas: Canvas, plot: Box, columns: tuple[Column, ...]) -> None:
    colours, size = canvas.pack.tables["colours"], canvas.size(plot)

    def make() -> pygame.Surface:
        parts = [f'<rect width="{plot.w}" height="{plot.h}" fill="{colours["paper_shade"]}"/>']
        # Each band is painted down to the floor, and the next one over it.
        for seat in range(len(columns[0].edges) - 1 if columns else 0):
            top = curve([(across * plot.w, edges[seat] * plot.h) for across, edges in columns])
            parts.append(f'<path d="M{top}V{plot.h}H0Z" fill="{colours[ink_of(seat)]}"/>')
            if seat:
                parts.append(
                    f'<path d="M{top}" fill="none" stroke="{colours["paper"]}" stroke-width="{_SEAM}"/>'
                )
        bands = rasterise(f'<svg viewBox="0 0 {plot.w} {plot.h}">{"".join(parts)}</svg>', size)
        corners = shapes.rounded(size, _RADIUS * canvas.scale, pygame.Color("white"))
        bands.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
        return press(canvas.pack, bands, canvas.scale)

    canvas.put(canvas.cached(("bands", columns, size), make), (plot.x, plot.y), (0, 0))
    canvas.plate(plot.inset(-1), "ink", _RADIUS + 1, line=2)


@lru_cache(maxsize=2)
def face_places(columns: tuple[Column, ...], plot: Box, flags: tuple[Point, ...] = ()) -> list[Box]:
    """By seat: where its band is widest, clear of the other portraits, the flags and their lines."""
    seats = len(columns[0].edges) - 1
    size = min(_LARGEST_FACE, plot.h * _FACE_SHARE, max(_SMALL_FACE, plot.h / seats))
    apart = size + 2 * _FACE_RIM
    room, reach = plot.inset(apart * 0.7, apart / 2), math.ceil(size / 2 / plot.w * _COLUMNS)
    widths = [[edges[seat + 1] - edges[seat] for _across, edges in columns] for seat in range(seats)]
    places: dict[int, Point] = {}
    # The thinnest bands have the least choice, and so choose first.
    for seat in sorted(range(len(widths)), key=lambda seat: sum(widths[seat])):
        marks = {}
        for step, (across, edges) in enumerate(columns):
            x, y = plot.at(across, (edges[seat] + edges[seat + 1]) / 2)
            spot = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
            clearance = min([apart, *(math.dist(spot, other) for other in (*places.values(), *flags))])
            near = columns[max(0, step - reach) : step + reach + 1]
            width = min(each.edges[seat + 1] for each in near) - max(each.edges[seat] for each in near)
            crossed = any(abs(spot[0] - flag[0]) < apart / 2 for flag in flags)
            marks[spot] = clearance, width * plot.h - abs(spot[0] - x) - crossed * size
        places[seat] = max(marks, key=marks.__getitem__)
    return [Box.around(places[seat], size, size) for seat in sorted(places)]


def draw_face(canvas: Canvas, box: Box, seat: int, portrait: str) -> None:
    canvas.plate(box.inset(-_FACE_RIM), "ink")
    canvas.plate(box.inset(1.5 - _FACE_RIM), ink_of(seat))
    canvas.portrait(portrait, box.centre, box.w)
