"""Values as places on a number line, or as bars."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.match.coach.number_line import Mark, NumberLine, Role
from game.rules.vri.faces import Face
from game.ui.art.svg import rasterise
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri import sums

_INKS = {Role.TARGET: "gold", Role.CARD: "blue", Role.RESULT: "red"}
_LABEL_SIZE = 23
_LABEL = Box(0, 0, 130, 38)
_LABEL_GAP = 14
_STEM = 17
#: Room at each end of the line for its number.
_END = 46
_BAR_HEIGHT = 34


def _share(line: NumberLine, mark: Mark) -> float:
    return float(mark.face.value / line.end.value)


def _label(canvas: Canvas, mark: Mark) -> pygame.Surface:
    role = "ink" if mark.role is Role.TARGET else _INKS[mark.role]
    return sums.picture(canvas, [sums.written(mark.face)], _LABEL, _LABEL_SIZE, role)


def _print(canvas: Canvas, box: Box, markup: str) -> None:
    """`markup` is SVG in which the box begins at 0, 0."""
    svg = f'<svg viewBox="0 0 {box.w:.1f} {box.h:.1f}">{markup}</svg>'
    canvas.put(canvas.cached(svg, partial(rasterise, svg, canvas.size(box))), box.centre)


def draw_line(canvas: Canvas, box: Box, line: NumberLine) -> None:
    """The target hangs under the line, and all else stands above it."""
    box = box.middle(h=2 * (_LABEL.h + _STEM))
    colours, axis, length = canvas.pack.tables["colours"], box.h / 2, box.w - 2 * _END - 2 * GAP

    def across(share: float) -> float:
        return _END + GAP + share * length

    target, *others = dict.fromkeys(line.marks)
    ticks = "".join(f"M{across(n / line.parts):.1f} {axis - 6}v12" for n in range(line.parts + 1))
    parts = [
        f'<path d="M{across(0)} {axis}h{length:.1f}{ticks}" stroke="{colours["ink"]}" stroke-width="2"/>'
    ]
    others.sort(key=lambda mark: (mark.role is Role.CARD, abs(mark.face.value - target.face.value)))
    widths = {mark: _label(canvas, mark).width / canvas.scale + _LABEL_GAP for mark in others}
    for mark, x in _spread({mark: across(_share(line, mark)) for mark in others}, widths, box.w).items():
        stem = f"M{across(_share(line, mark)):.1f} {axis}v-6L{x:.1f} {axis - _STEM}"
        parts.append(f'<path d="{stem}" fill="none" stroke="{colours[_INKS[mark.role]]}" stroke-width="2"/>')
        canvas.put(_label(canvas, mark), (box.x + x, box.y + _LABEL.h - 1), (0.5, 1))
    x = across(_share(line, target))
    parts.append(
        f'<path d="M{x:.1f} {axis}l9 {_STEM + 2}h-18Z" fill="{colours["gold"]}" stroke="{colours["ink"]}" '
        'stroke-width="2" stroke-linejoin="round"/>'
    )
    for mark in reversed(others):
        # A card is a dot, and what a pair makes is a diamond.
        shape = '<circle r="5.5"/>' if mark.role is Role.CARD else '<path d="M0-9L8 0L0 9L-8 0Z"/>'
        at = f"translate({across(_share(line, mark)):.1f} {axis})"
        parts.append(f'<g transform="{at}" fill="{colours[_INKS[mark.role]]}">{shape}</g>')
    _print(canvas, box, "".join(parts))
    sums.draw(canvas, [sums.written(Face("0"))], box.cut_left(_END)[0], 19, align=1)
    sums.draw(canvas, [sums.written(line.end)], box.cut_right(_END)[0], 19, align=0)
    label = _label(canvas, target)
    width = label.width / canvas.scale + 2 * GAP
    tag = Box(
        box.x + pygame.math.clamp(x - width / 2, 0, box.w - width), box.bottom - _LABEL.h, width, _LABEL.h
    )
    canvas.plate(tag.inset(-2), "ink", 12)
    canvas.plate(tag, "gold", 10)
    canvas.put(label, tag.centre)


def _spread(wishes: dict[Mark, float], widths: dict[Mark, float], room: float) -> dict[Mark, float]:
    """Where the labels stand, each near its wish and clear of the next. If room is short, the first win."""
    kept: list[Mark] = []
    for mark in wishes:
        if sum(widths[other] for other in (*kept, mark)) <= room:
            kept.append(mark)
    kept.sort(key=wishes.__getitem__)

    def pushed(marks: Sequence[Mark], places: dict[Mark, float], edge: float, way: int) -> dict[Mark, float]:
        moved = {}
        for mark in marks:
            moved[mark] = way * max(way * places[mark], way * edge + widths[mark] / 2)
            edge = moved[mark] + way * widths[mark] / 2
        return moved

    # Pushing from either side gives places that fit, and so does their mean, which is not lopsided.
    rightwards = pushed(kept[::-1], pushed(kept, wishes, 0, 1), room, -1)
    leftwards = pushed(kept, pushed(kept[::-1], wishes, room, -1), 0, 1)
    return {mark: (rightwards[mark] + leftwards[mark]) / 2 for mark in kept}


def draw_bar(canvas: Canvas, box: Box, line: NumberLine, mark: Mark) -> None:
    """The whole bar is as long as the line."""
    box, colours = box.middle(h=_BAR_HEIGHT), canvas.pack.tables["colours"]
    w, h = round(box.w - 2), box.h - 2
    cuts = "".join(f"M{1 + w * n / line.parts:.1f} 1v{h}" for n in range(1, line.parts))
    outline = f'stroke="{colours["ink"]}" stroke-width="2"'
    shading = colours["gold" if mark.role is Role.TARGET else "sky"]
    _print(
        canvas,
        box,
        f'<rect x="1" y="1" width="{w * _share(line, mark):.1f}" height="{h}" fill="{shading}" '
        f'{outline}/><path d="{cuts}" stroke="{colours["ink_soft"]}"/>'
        f'<rect x="1" y="1" width="{w}" height="{h}" fill="none" {outline}/>',
    )
