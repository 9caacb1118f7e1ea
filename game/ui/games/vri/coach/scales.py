"""Values as places on a number line, or as bars."""

import math
from collections.abc import Sequence
from functools import partial
from string import Template

import pygame

from game.match.coach.number_line import Mark, NumberLine, Role
from game.rules.vri.faces import Face
from game.ui.art.pack import Pack
from game.ui.art.svg import rasterise
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.games.vri.coach.labels import placed
from game.ui.language import _
from game.words.vri.sums import written

_INKS = {Role.TARGET: "gold", Role.CARD: "blue", Role.RESULT: "red"}
_LABEL = Box(0, 0, 130, 46)
_LABEL_GAP = GAP_L
#: The least and the most, as room allows.
_STEM = (18, 28)
#: How far the marks reach below the line.
_FOOT = 12
#: With more marks than this, the labels are smaller.
_FEW_MARKS = 6
_CROWDED_ZOOM = 0.92
#: Each about its own middle.
_SHAPES = {
    Role.TARGET: '<path d="M0 8L9-8H-9Z" stroke="$ink" stroke-width="2" stroke-linejoin="round"/>',
    Role.CARD: '<circle r="6"/>',
    Role.RESULT: '<path d="M0-9L8 0L0 9L-8 0Z"/>',
}
_KEY_ROW = 27
#: Room at each end of the line for its number.
_END = 36
_BAR_HEIGHT = 34
#: More wholes than this lie too close on a bar to be marked one by one.
_MOST_WHOLES = 24
_WHOLE_LABEL = Style(Type.FINE, "ink", "bold")
_WHOLE_LABEL_HEIGHT = 22


def _share(line: NumberLine, mark: Mark) -> float:
    return float(mark.face.value / line.end.value)


def _label(canvas: Canvas, mark: Mark, zoom: float) -> pygame.Surface:
    role = "ink" if mark.role is Role.TARGET else _INKS[mark.role]
    room = Box(0, 0, _LABEL.w * zoom, _LABEL.h * zoom)
    return sums.picture(canvas, [written(mark.face)], room, Type.LARGE * zoom, role)


def _print(canvas: Canvas, box: Box, markup: str) -> None:
    """`markup` is SVG in which the box begins at 0, 0."""
    svg = f'<svg viewBox="0 0 {box.w:.1f} {box.h:.1f}">{markup}</svg>'
    canvas.put(canvas.cached(svg, partial(rasterise, svg, canvas.size(box))), box.centre)


def draw_line(canvas: Canvas, box: Box, line: NumberLine, zoom: float) -> None:
    """Labels stand above the line. If there is room, the target and the most crowded ones hang under it."""
    target, *others = dict.fromkeys(line.marks)
    others.sort(key=lambda mark: (mark.role is Role.CARD, abs(mark.face.value - target.face.value)))
    zoom = math.sqrt(zoom) * (1 if len(others) < _FEW_MARKS else _CROWDED_ZOOM)
    height = _LABEL.h * zoom
    both_sides = box.h >= 2 * (height + _STEM[0])
    stem = pygame.math.clamp((box.h / 2 if both_sides else box.h - _FOOT) - height, *_STEM)
    box = box.middle(h=height + stem + (height + stem if both_sides else _FOOT))
    axis = Box(_END + GAP, height + stem, box.w - 2 * _END - GAP_L, 0)
    labels = {mark: _label(canvas, mark, zoom) for mark in (target, *others)}
    widths = {mark: label.width / canvas.scale + _LABEL_GAP for mark, label in labels.items()}
    wishes = {mark: axis.at(_share(line, mark), 0)[0] for mark in labels}
    above, under = placed(wishes, widths, target, box.w, both_sides)
    tips = {mark: (x, axis.y - stem) for mark, x in above.items()}
    tips |= {mark: (x, axis.y + stem) for mark, x in under.items()}
    _print(canvas, box, _line_markup(canvas.pack, line, axis, wishes, tips))
    for mark, (x, y) in tips.items():
        centre = box.x + x, box.y + y + math.copysign(height / 2, y - axis.y)
        if mark == target:
            plate = Box.around(centre, widths[mark] - 6, height)
            canvas.plate(plate.inset(-2), "ink", 12)
            canvas.plate(plate, "gold", 10)
        canvas.put(labels[mark], centre)
    ends = Box.around((box.centre[0], box.y + axis.y), box.w, height)
    sums.draw(canvas, [written(Face("0"))], ends.cut_left(_END)[0], 22, align=1)
    sums.draw(canvas, [written(line.end)], ends.cut_right(_END)[0], 22, align=0)


def _line_markup(
    pack: Pack, line: NumberLine, axis: Box, places: dict[Mark, float], tips: dict[Mark, Point]
) -> str:
    """The line, a mark at each place, and a stem from there to the tip at which its label stands."""
    colours, y = pack.tables["colours"], axis.y
    ticks = "".join(f"M{axis.at(n / line.parts, 0)[0]:.1f} {y - 7:.1f}v14" for n in range(line.parts + 1))
    outline = f'stroke="{colours["ink"]}" stroke-width="2" stroke-linejoin="round"'
    parts = [f'<path d="M{axis.x} {y:.1f}h{axis.w:.1f}{ticks}" {outline}/>']
    for mark, (tip_x, tip_y) in tips.items():
        start, ink = f"M{places[mark]:.1f} {y:.1f}", colours[_INKS[mark.role]]
        if mark.role is Role.TARGET:
            parts.append(f'<path d="{start}L{tip_x + 9:.1f} {tip_y:.1f}h-18Z" fill="{ink}" {outline}/>')
        else:
            path = f"{start}v{math.copysign(8, tip_y - y)}L{tip_x:.1f} {tip_y:.1f}"
            parts.append(f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="2"/>')
    for mark, x in reversed(places.items()):
        if mark.role is not Role.TARGET:
            parts.append(_shape(pack, mark.role, (x, y)))
    return "".join(parts)


def _shape(pack: Pack, role: Role, at: Point) -> str:
    colours = pack.tables["colours"]
    shape = Template(_SHAPES[role]).substitute(colours)
    return f'<g transform="translate({at[0]:.1f} {at[1]:.1f})" fill="{colours[_INKS[role]]}">{shape}</g>'


def draw_key(canvas: Canvas, box: Box, roles: Sequence[Role]) -> None:
    """What the marks on a line stand for, at the foot of the box if that has the room."""
    names = {Role.TARGET: _("The pile"), Role.CARD: _("Your cards"), Role.RESULT: _("What they make")}
    height = _KEY_ROW * len(roles)
    if box.h >= height:
        for role, row in zip(roles, box.cut_bottom(height)[0].rows(len(roles), gap=0), strict=True):
            mark, name = row.cut_left(_KEY_ROW, GAP_S)
            _print(canvas, mark, _shape(canvas.pack, role, (mark.w / 2, mark.h / 2)))
            canvas.text(names[role], name, Style(Type.BODY, align=0))


def draw_bar(canvas: Canvas, box: Box, line: NumberLine, zoom: float = 1) -> None:
    """For a line of one mark. Where it is longer than one whole, the wholes are marked."""
    (mark,) = line.marks
    box, colours = box.middle(h=round(_BAR_HEIGHT * zoom)), canvas.pack.tables["colours"]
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
