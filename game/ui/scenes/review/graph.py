"""Each player's chance to win through the round, with a flag on each move that mattered."""

from collections.abc import Sequence

from game.match.review_replay import Replay
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.chart import Series, line_chart
from game.ui.drawing.text import Style
from game.ui.menus import phrases
from game.ui.scenes.review.analysis import Analysis

_FLAG = 24


def draw_graph(canvas: Canvas, box: Box, replay: Replay, analysis: Analysis, levels: Sequence[int]) -> Box:
    """Returns the plot. `levels` are the percentages to label."""
    readings, length = analysis.report.readings, len(replay.moves)
    complete = bool(readings) and readings[-1].position == length
    series = [
        Series(
            tuple((position / length, chances[index]) for position, chances in readings),
            seat.portrait if complete else "",
        )
        for index, seat in enumerate(replay.session.seats)
    ]
    plot = line_chart(canvas, box, series, [phrases.percent(level) for level in levels])
    for number, moment in enumerate(analysis.moments, 1):
        x = plot.at(moment.position / length, 0)[0]
        canvas.plate(Box(x - 1, plot.y, 2, plot.h), "red", 0, alpha=0.45)
        draw_flag(canvas, number, (x, plot.y))
    return plot


def draw_flag(canvas: Canvas, number: int, at: Point) -> None:
    flag = Box.around(at, _FLAG, _FLAG)
    canvas.plate(flag.inset(-2), "paper")
    canvas.plate(flag, "red")
    canvas.text(str(number), flag, Style(16, "paper", "bold"))
