"""Each player's chance to win through the round, with a flag on each move that mattered."""

from collections.abc import Sequence

from game.match.review_replay import Replay
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.scenes.review import bands
from game.ui.scenes.review.analysis import Analysis

FLAG = 28

_FLAG_RIM = 2
#: Each is drawn twice: its ink and width, and then those of its core.
_FLAG_LINE = (("paper", 4), ("ink", 2))
_PLAYHEAD_LINE = (("ink", 6), ("paper", 3))
_PLAYHEAD_KNOB = (("ink", 18), ("gold", 12))
_KNOB_DROP = 4


def draw_graph(canvas: Canvas, box: Box, replay: Replay, analysis: Analysis) -> Box:
    """Returns the plot."""
    readings, length = analysis.report.readings, len(replay.moves)
    plot = box.cut_top(FLAG / 2)[1]
    columns = bands.columns_of(tuple(readings), length) if readings else ()
    bands.draw_bands(canvas, plot, columns)
    marks = [plot.at(moment.position / length, 0)[0] for moment in analysis.moments]
    flags = tuple((x, plot.y) for x in _spread(marks, plot))
    for x in marks:
        for ink, width in _FLAG_LINE:
            canvas.plate(plot._replace(x=x - width / 2, w=width), ink, 0)
    if readings and readings[-1].position == length:
        for index, place in enumerate(bands.face_places(columns, plot, flags)):
            bands.draw_face(canvas, place, index, replay.session.seats[index].portrait)
    for number, flag in enumerate(flags, 1):
        draw_flag(canvas, number, flag)
    return plot


def _spread(marks: Sequence[float], plot: Box) -> list[float]:
    """Flags on moves that follow closely stand side by side."""
    places, limit = [], plot.right - FLAG / 2
    for x in reversed(marks):
        places.append(min(x, limit))
        limit = places[-1] - FLAG
    return places[::-1]


def draw_flag(canvas: Canvas, number: int, at: Point) -> None:
    flag = Box.around(at, FLAG, FLAG)
    canvas.plate(flag.inset(-_FLAG_RIM), "paper")
    canvas.plate(flag, "ink")
    canvas.text(str(number), flag, Style(Type.SMALL, "paper", "title"))


def draw_playhead(canvas: Canvas, plot: Box, share: float) -> None:
    """It stays clear of the flags."""
    x, y = plot.at(share, 1)
    _flags, below = plot.cut_top(FLAG / 2)
    for ink, width in _PLAYHEAD_LINE:
        canvas.plate(below._replace(x=x - width / 2, w=width), ink)
    for ink, size in _PLAYHEAD_KNOB:
        canvas.plate(Box.around((x, y + _KNOB_DROP), size, size), ink)
