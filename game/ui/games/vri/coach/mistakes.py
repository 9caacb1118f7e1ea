"""Shows why a card or a pair does not make the target."""

from game.match.coach.explain import Explanation
from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.games.vri.coach import grid, scales
from game.ui.games.vri.coach.sheet import Sheet
from game.ui.language import _, current_language
from game.words.vri import mistakes
from game.words.vri.inline import Sum
from game.words.vri.sums import equal

_NOTE_SUM_HEIGHT = 52
_REWRITES_HEIGHT = 52
_LINE_HEIGHT = 80
_BAR_LABEL = 88
_HIGH_BOARD = 270


def draw(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    unwieldy = mistakes.is_unwieldy(explanation)
    rest = _draw_note(canvas, page, *mistakes.note(current_language(), explanation))
    if unwieldy or _has_line(page, explanation):
        marked = {Role.TARGET, Role.CARD} if unwieldy else {mark.role for mark in explanation.line.marks}
        scales.draw_key(canvas, rest, [role for role in Role if role in marked])
    if unwieldy:
        _draw_as_printed(canvas, page, explanation)
    elif explanation.workings:
        _draw_pair(canvas, page, explanation)
    else:
        _draw_single(canvas, page, explanation)


def _has_line(page: Sheet, explanation: Explanation) -> bool:
    """On a low sheet, the results of all four signs need the line's room."""
    return bool(explanation.workings) and (len(explanation.workings) <= 2 or page.board.h >= _HIGH_BOARD)


def _draw_as_printed(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    """The number line alone shows the difference."""
    target, cards = explanation.target.printed, [card.printed for card in explanation.cards]
    line, room = page.board.cut_bottom(_LINE_HEIGHT * page.zoom, GAP_S)
    _draw_results(canvas, page, room, explanation)
    marks = [Mark(Role.TARGET, target), *(Mark(Role.CARD, face) for face in cards)]
    scales.draw_line(canvas, line, number_line(marks, Notation.DECIMAL), page.zoom)


def _draw_results(canvas: Canvas, page: Sheet, room: Box, explanation: Explanation) -> None:
    grid.draw(canvas, page.clear(room), mistakes.results(explanation), Type.FIGURE * page.zoom)


def _draw_single(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    card, target, line, zoom = explanation.cards[0], explanation.target, explanation.line, page.zoom
    verdict, room = page.board.cut_top(page.board.h * 0.3)
    sums.draw(canvas, mistakes.results(explanation), page.clear(verdict), Type.TITLE * zoom)
    rows = ((_("Your card"), card, line.marks[1]), (_("The pile"), target, line.marks[0]))
    for row, (name, rewrite, mark) in zip(room.rows(2, gap=0), rows, strict=True):
        bar, value = row.cut_right(row.w * 0.46, GAP_L)
        label, value = value.cut_left(_BAR_LABEL, GAP)
        canvas.text(name, label, Style(Type.SMALL, "ink_soft", align=0))
        sums.draw(canvas, [equal(rewrite)], value.inset(0, GAP_XS), Type.FIGURE * zoom, align=1)
        scales.draw_bar(canvas, bar, line, mark, zoom)


def _draw_pair(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    workings, changed, zoom = explanation.workings, mistakes.rewrites(explanation), page.zoom
    room = page.board
    if _has_line(page, explanation):
        line, room = room.cut_bottom(_LINE_HEIGHT * zoom, GAP_S)
        scales.draw_line(canvas, line, explanation.line, zoom)
    if changed:
        rewrites, room = room.cut_top(min(_REWRITES_HEIGHT * zoom, room.h / (2 if len(workings) <= 2 else 3)))
        sums.draw(canvas, changed, page.clear(rewrites), 16 + 9 * zoom)
    _draw_results(canvas, page, room, explanation)


def _draw_note(canvas: Canvas, page: Sheet, words: str, shown: list[Sum]) -> Box:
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
