"""Values as places on a number line, or as bars."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.match.coach.number_line import Mark, NumberLine, Role
from game.rules.vri.faces import Face
from game.ui.art.svg import rasterise
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.games.vri import sums

_INKS = {Role.TARGET: "gold", Role.CARD: "blue", Role.RESULT: "red"}
_LABEL_SIZE = 23
_LABEL = Box(0, 0, 130, 38)
_LABEL_GAP = 20
#: The least and the most, as room allows.
_STEM = (17, 26)
#: Room at each end of the line for its number.
_END = 46
_BAR_HEIGHT = 34
#: More wholes than this lie too close on a bar to be marked one by one.
_MOST_WHOLES = 24
_WHOLE_LABEL = Style(15, "ink", "bold")
_WHOLE_LABEL_HEIGHT = 22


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
    """The target hangs under the line. All else stands above it, or under it where that is less crowded."""
    stem = pygame.math.clamp(box.h / 2 - _LABEL.h, *_STEM)
    box = box.middle(h=2 * (_LABEL.h + stem))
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
    wishes = {mark: across(_share(line, mark)) for mark in others}
    x, label = across(_share(line, target)), _label(canvas, target)
    width = label.width / canvas.scale + 2 * GAP
    tag = Box(pygame.math.clamp(x - width / 2, 0, box.w - width), box.h - _LABEL.h, width, _LABEL.h)
    under = _hung(wishes, widths, tag, box.w)
    above = _spread({mark: wishes[mark] for mark in others if mark not in under}, widths, box.w)
    for places, way in ((above, -1), (under, 1)):
        for mark, place in places.items():
            path = f"M{wishes[mark]:.1f} {axis}v{8 * way}L{place:.1f} {axis + way * (stem - 1)}"
            parts.append(
                f'<path d="{path}" fill="none" stroke="{colours[_INKS[mark.role]]}" stroke-width="2"/>'
            )
            canvas.put(_label(canvas, mark), (box.x + place, box.y + axis + way * (stem + 1)), (0.5, way < 0))
    parts.append(
        f'<path d="M{x:.1f} {axis}l9 {stem + 2}h-18Z" fill="{colours["gold"]}" stroke="{colours["ink"]}" '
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
    tag = tag.moved(box.x, box.y)
    canvas.plate(tag.inset(-2), "ink", 12)
    canvas.plate(tag, "gold", 10)
    canvas.put(label, tag.centre)


def _hung(wishes: dict[Mark, float], widths: dict[Mark, float], tag: Box, room: float) -> dict[Mark, float]:
    """The labels that would bump into a neighbour above the line and have room under it, and their places."""
    hung: dict[Mark, float] = {}
    above = under = 0.0
    for mark in sorted(wishes, key=wishes.__getitem__):
        half = widths[mark] / 2
        left = max(under, wishes[mark] - half, tag.right if wishes[mark] > tag.centre[0] else 0)
        limit = room if wishes[mark] > tag.centre[0] else tag.x
        if left < above and left + 2 * half <= limit:
            hung[mark], under = left + half, left + 2 * half
        else:
            above = max(above, wishes[mark] - half) + 2 * half
    return hung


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
    """The bar is as long as the line. Where that is more than one whole, the wholes are marked."""
    box, colours = box.middle(h=_BAR_HEIGHT), canvas.pack.tables["colours"]
    w, h = round(box.w - 2), box.h - 2
    cuts = "".join(f"M{1 + w * n / line.parts:.1f} 1v{h}" for n in range(1, line.parts))
    end = int(line.end.value)
    wholes = range(1, end if end <= _MOST_WHOLES else 1)
    seams = "".join(f"M{1 + w * n / end:.1f} 1v{h}" for n in wholes)
    outline = f'stroke="{colours["ink"]}" stroke-width="2"'
    shading = colours["gold" if mark.role is Role.TARGET else "sky"]
    _print(
        canvas,
        box,
        f'<rect x="1" y="1" width="{w * _share(line, mark):.1f}" height="{h}" fill="{shading}" '
        f'{outline}/><path d="{cuts}" stroke="{colours["ink_soft"]}"/>'
        f'<path d="{seams}" stroke="{colours["ink"]}" stroke-width="3"/>'
        f'<rect x="1" y="1" width="{w}" height="{h}" fill="none" {outline}/>',
    )
    under = Box(box.x, box.bottom, box.w, _WHOLE_LABEL_HEIGHT)
    if wholes:
        canvas.text("1", Box.around(under.at(1 / end, 0.5), under.h, under.h), _WHOLE_LABEL)
    if end > 1:
        canvas.text(str(end), under, _WHOLE_LABEL._replace(align=1))
