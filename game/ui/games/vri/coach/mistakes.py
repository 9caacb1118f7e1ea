"""Shows why a card or a pair does not make the target."""

from game.match.coach.explain import Explanation
from game.match.coach.number_line import Mark, Role, bars, number_line
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.games.vri.coach import grid, scales
from game.ui.games.vri.coach.sheet import Sheet
from game.ui.language import _, current_language
from game.words.text import Text
from game.words.vri import mistakes
from game.words.vri.inline import Sum
from game.words.vri.sums import equal

_NOTE_SUM_HEIGHT = 52
_LINE_HEIGHT = 80
#: The least for a row of sums with fractions in it.
_ROW_HEIGHT = 56
_BAR_LABEL = 104


def draw(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    rest = _draw_note(canvas, page, *mistakes.note(current_language(), explanation))
    rows, line = mistakes.working_rows(explanation), explanation.line
    if mistakes.is_unwieldy(explanation):
        cards = (Mark(Role.CARD, card.printed) for card in explanation.cards)
        line = number_line([Mark(Role.TARGET, explanation.target.printed), *cards])
    elif not explanation.workings:
        _draw_single(canvas, page, explanation, rows[-1][-1])
        return
    # The results of all four signs take two rows.
    heights = [2 if len(row) > 2 else 1 for row in rows]
    room, line_height = page.board, _LINE_HEIGHT * page.zoom
    if room.h - line_height >= _ROW_HEIGHT * sum(heights):
        below, room = room.cut_bottom(line_height, GAP_S)
        scales.draw_line(canvas, below, line, page.zoom)
        scales.draw_key(
            canvas, rest, [role for role in Role if any(mark.role is role for mark in line.marks)]
        )
    unit, size = room.h / sum(heights), Type.TITLE * page.zoom
    for row, height in zip(rows, heights, strict=True):
        place, room = room.cut_top(unit * height)
        if height > 1:
            grid.draw(canvas, page.clear(place), row, size)
        else:
            sums.draw(canvas, row, page.clear(place).inset(0, GAP_XS), size)


def _draw_single(canvas: Canvas, page: Sheet, explanation: Explanation, verdict: Sum) -> None:
    zoom, rewrites = page.zoom, (explanation.cards[0], explanation.target)
    top, room = page.board.cut_top(page.board.h * 0.3)
    sums.draw(canvas, [verdict], page.clear(top), Type.TITLE * zoom)
    labels = [mistakes.steps(rewrite) for rewrite in rewrites]
    sides = zip((_("Your card"), _("The pile")), labels, bars(*labels), strict=True)
    for row, (name, label, line) in zip(room.rows(2, gap=0), sides, strict=True):
        bar, value = row.cut_right(row.w * 0.42, GAP_L)
        words, value = value.cut_left(_BAR_LABEL, GAP)
        canvas.text(name, words, Style(Type.HEADING, align=0))
        sums.draw(canvas, [equal(label)], value.inset(0, GAP_XS), Type.FIGURE * zoom, align=1)
        scales.draw_bar(canvas, bar, line, zoom)


def _draw_note(canvas: Canvas, page: Sheet, words: Text, shown: list[Sum]) -> Box:
    """The sums follow the words, side by side on a low sheet. Returns the rest of the margin."""
    height = _NOTE_SUM_HEIGHT * page.zoom
    rows = [[each] for each in shown] if page.margin.h > 3.5 * height else [shown] * bool(shown)
    taken = canvas.text(words, page.margin.cut_bottom(height * len(rows))[1], page.words, down=0)
    note = page.margin._replace(
        y=min(taken.bottom + GAP_S, page.margin.bottom - height * len(rows)), h=height * len(rows)
    )
    if rows:
        canvas.plate(note, "paper_shade", 14)
    for part, row in zip(rows, note.rows(len(rows), gap=0), strict=True):
        sums.draw(canvas, part, row.inset(GAP, GAP_XS), Type.LARGE * page.zoom)
    return page.margin.cut_top(note.bottom - page.margin.y, GAP_S)[1]
