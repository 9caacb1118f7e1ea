"""A line chart on paper. Each line has its own ink and its own marker."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.ui.art.svg import rasterise
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style

_INKS = ("red", "blue", "green", "yellow", "plum", "black")
_MARKERS = (
    "M-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0Z",
    "M-4.5-4.5H4.5V4.5H-4.5Z",
    "M0-6.5L6 4.5H-6Z",
    "M0-6.5L6.5 0L0 6.5L-6.5 0Z",
    "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z",
    "M0 6.5L6-4.5H-6Z",
)
_LINE = 3
_LEADING_LINE = 5
_FAINT = 0.26
#: Room around the plot for markers on its edge.
_BLEED = 9
_MARKER_SPACING = 44
_Y_LABELS = (64, 28)
_X_LABELS = 30
_KEY = (40, 18)
_LABEL = Style(Type.SMALL, "ink_soft", "bold")


class Series(NamedTuple):
    #: As shares of the plot: (0, 0) is its lower left corner and (1, 1) its upper right.
    points: tuple[Point, ...]
    #: Stands back, so that another line can be followed.
    faint: bool = False


def line_chart(
    canvas: Canvas,
    box: Box,
    series: Sequence[Series],
    y_labels: Sequence[str] = (),
    x_labels: Sequence[tuple[float, str]] = (),
) -> Box:
    """Returns the plot. `y_labels` go evenly from the bottom up; each of `x_labels` comes with its share."""
    plot = box.inset(_BLEED).cut_left(_Y_LABELS[0] * bool(y_labels))[1]
    plot = plot.cut_bottom(_X_LABELS * bool(x_labels))[1]
    lines, levels = tuple(series), max(2, len(y_labels))
    key = ("chart", lines, levels, plot.w, plot.h)
    canvas.put(canvas.cached(key, lambda: _plotted(canvas, plot, lines, levels)), plot.centre)
    for level, label in enumerate(y_labels):
        at = plot.x - _BLEED - _Y_LABELS[0] / 2, plot.at(0, 1 - level / (levels - 1))[1]
        canvas.text(label, Box.around(at, *_Y_LABELS), _LABEL._replace(align=1))
    for share, label in x_labels:
        at = plot.at(share, 1)[0], plot.bottom + _BLEED / 2 + _X_LABELS / 2
        canvas.text(label, Box.around(at, plot.w / len(x_labels), _X_LABELS), _LABEL)
    return plot


def line_key(canvas: Canvas, index: int, at: Point) -> None:
    """A piece of the line with this index and its marker, 40 units long, for a legend."""
    w, h = _KEY

    def make() -> pygame.Surface:
        drawn = _line(canvas, index, [(2, h / 2), (w - 2, h / 2)], [(w / 2, h / 2)])
        return rasterise(f'<svg viewBox="0 0 {w} {h}">{drawn}</svg>', canvas.size(Box(0, 0, w, h)))

    canvas.put(canvas.cached(("chart key", index), make), at)


def _plotted(canvas: Canvas, plot: Box, series: Sequence[Series], levels: int) -> pygame.Surface:
    inner, outer = plot._replace(x=_BLEED, y=_BLEED), plot.inset(-_BLEED)
    colours = canvas.pack.tables["colours"]
    parts = [
        f'<rect x="{inner.x}" y="{inner.y}" width="{inner.w}" height="{inner.h}" '
        f'fill="{colours["paper_shade"]}" opacity="0.45"/>'
    ]
    for level in range(levels):
        stroke = (
            f'stroke="{colours["paper_edge" if level else "ink_soft"]}" stroke-width="{1 if level else 1.6}"'
        )
        parts.append(f'<path d="M{inner.x} {inner.at(0, 1 - level / (levels - 1))[1]}h{inner.w}" {stroke}/>')
    leads = any(line.faint for line in series)
    for index, line in sorted(enumerate(series), key=lambda each: (not each[1].faint, -each[0])):
        if not (points := _placed(line, inner)):
            continue
        marked = _spaced(points, index / len(series))
        if line.faint:
            parts.append(f'<g opacity="{_FAINT}">{_line(canvas, index, points, marked)}</g>')
        else:
            parts.append(_line(canvas, index, points, marked, _LEADING_LINE if leads else _LINE))
    return rasterise(f'<svg viewBox="0 0 {outer.w} {outer.h}">{"".join(parts)}</svg>', canvas.size(outer))


def _placed(line: Series, plot: Box) -> list[Point]:
    return [plot.at(across, 1 - up) for across, up in line.points]


def _spaced(points: Sequence[Point], stagger: float) -> list[Point]:
    """The points that get a marker: all if there is room, else some, out of step with the other lines'."""
    if len(points) < 2 or (points[-1][0] - points[0][0]) / (len(points) - 1) >= _MARKER_SPACING / 2:
        return list(points)
    every = math.ceil(2 * _MARKER_SPACING * len(points) / max(1, points[-1][0] - points[0][0]))
    return list(points[int(stagger * every) :: every])


def _line(
    canvas: Canvas, index: int, points: Sequence[Point], marked: Sequence[Point], width: float = _LINE
) -> str:
    colours = canvas.pack.tables["colours"]
    ink, paper, marker = colours[_INKS[index % len(_INKS)]], colours["paper"], _MARKERS[index % len(_MARKERS)]
    return (
        f'<path d="M{curve(points)}" fill="none" stroke="{ink}" stroke-width="{width}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    ) + "".join(
        f'<path transform="translate({x:.1f} {y:.1f}) scale({width / _LINE:.2f})" d="{marker}" '
        f'fill="{ink}" stroke="{paper}"/>'
        for x, y in marked
    )


def curve(points: Sequence[Point]) -> str:
    """An SVG path after its first letter: smooth, through every point, and never above or below them."""
    slopes = [(y1 - y0) / (x1 - x0) if x1 != x0 else 0 for (x0, y0), (x1, y1) in pairwise(points)]
    inner = (2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(slopes))
    tangents = [*slopes[:1], *inner, *slopes[-1:]]
    path = f"{points[0][0]:.1f} {points[0][1]:.1f}"
    for ((x0, y0), (x1, y1)), (leaving, arriving) in zip(pairwise(points), pairwise(tangents), strict=True):
        reach = (x1 - x0) / 3
        knots = (x0 + reach, y0 + reach * leaving, x1 - reach, y1 - reach * arriving, x1, y1)
        path += "C" + " ".join(f"{number:.1f}" for number in knots)
    return path
