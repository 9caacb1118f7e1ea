"""Where the labels of a number line stand: in the order of their values, each near its own mark."""

from collections.abc import Sequence

import pygame

from game.match.coach.number_line import Mark
from game.ui.drawing.box import Box

#: Along the line, for each mark.
Places = dict[Mark, float]


def placed(
    wishes: Places, widths: Places, target: Mark, room: float, both_sides: bool
) -> tuple[Places, Places]:
    """Those above the line and those under it. If room is short, the first wishes win."""
    reach = widths[target] / 2
    tag = Box.around((pygame.math.clamp(wishes[target], reach, room - reach), 0), 2 * reach, 0)
    if both_sides:
        under = _hung(wishes, widths, target, tag, room)
        return _spread({mark: x for mark, x in wishes.items() if mark not in under}, widths, 0, room), under
    others = {mark: x for mark, x in wishes.items() if mark != target}
    left = _spread({mark: x for mark, x in others.items() if x < wishes[target]}, widths, 0, tag.x)
    right = _spread({mark: x for mark, x in others.items() if x >= wishes[target]}, widths, tag.right, room)
    around = {target: tag.centre[0]} | left | right
    # The target's tag stays over its point, unless that leaves a label no room on its own side.
    return around if len(around) == len(wishes) else _spread(wishes, widths, 0, room), {}


def _hung(wishes: Places, widths: Places, target: Mark, tag: Box, room: float) -> Places:
    """The target's place under the line, and those of labels that would bump into a neighbour above it."""
    hung = {target: tag.centre[0]}
    above = under = 0.0
    for mark in sorted((mark for mark in wishes if mark != target), key=wishes.__getitem__):
        half = widths[mark] / 2
        left = max(under, wishes[mark] - half, tag.right if wishes[mark] > wishes[target] else 0)
        limit = room if wishes[mark] > wishes[target] else tag.x
        if left < above and left + 2 * half <= limit:
            hung[mark], under = left + half, left + 2 * half
        else:
            above = max(above, wishes[mark] - half) + 2 * half
    return hung


def _spread(wishes: Places, widths: Places, start: float, end: float) -> Places:
    """Where the labels stand, each near its wish and clear of the next. If room is short, the first win."""
    kept: list[Mark] = []
    for mark in wishes:
        if sum(widths[other] for other in (*kept, mark)) <= end - start:
            kept.append(mark)
    kept.sort(key=wishes.__getitem__)

    def pushed(marks: Sequence[Mark], places: Places, edge: float, way: int) -> Places:
        moved = {}
        for mark in marks:
            moved[mark] = way * max(way * places[mark], way * edge + widths[mark] / 2)
            edge = moved[mark] + way * widths[mark] / 2
        return moved

    # Pushing from either side gives places that fit, and so does their mean, which is not lopsided.
    rightwards = pushed(kept[::-1], pushed(kept, wishes, start, 1), end, -1)
    leftwards = pushed(kept, pushed(kept[::-1], wishes, end, -1), start, 1)
    return {mark: (rightwards[mark] + leftwards[mark]) / 2 for mark in kept}
