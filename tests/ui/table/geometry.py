"""Windows and boxes for the tests of layouts."""

from game.ui.drawing.box import Box

WINDOWS = [Box(0, 0, 1280, 720), Box(0, 0, 1280, 960), Box(0, 0, 1720, 720)]


def overlap(one, other):
    return one.overlaps(other)


def inside(box, area):
    return area.contains((box.x, box.y)) and area.contains((box.right, box.bottom))
