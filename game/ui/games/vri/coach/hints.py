"""Shows one step of a hint."""

from game.match.coach.hints import Hint
from game.match.coach.number_line import bars
from game.rules.vri.state import VriView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.games.vri import sums
from game.ui.games.vri.coach import scales
from game.ui.games.vri.coach.sheet import Sheet
from game.ui.language import current_language
from game.ui.table.painter import Painter
from game.ui.table.sprites import ASPECT
from game.words.text import Text
from game.words.vri.hints import answer_sums, hint_sentence
from game.words.vri.sums import equal

_TACTICS_HEIGHT = 76
_NOTATIONS_HEIGHT = 58


def draw(canvas: Canvas, page: Sheet, view: VriView, hint: Hint, tactics: Text, painter: Painter) -> None:
    room, zoom = page.board, page.zoom
    canvas.text(hint_sentence(current_language(), view, hint), page.margin, page.words, down=0)
    if tactics:
        note, room = room.cut_bottom(_TACTICS_HEIGHT * zoom, GAP_S)
        canvas.plate(note, "paper_shade", 14)
        badge, note = note.inset(GAP_M, GAP_XS).cut_left(32, GAP)
        canvas.icon("computer", badge.centre, badge.w, "ink_soft")
        canvas.text(tactics, note, page.words._replace(size=page.words.size - 5))
    if hint.answer and (working := answer_sums(view, hint.answer)):
        for each, row in zip(working, page.clear(room).rows(len(working), gap=0), strict=True):
            sums.draw(canvas, [each], row.inset(0, GAP_XS), Type.TITLE * zoom)
    elif hint.answer:
        # The card to lay, or a back where there is none.
        room = page.clear(room)
        canvas.put(painter.art(canvas, hint.card, int((room.h - GAP_M) / ASPECT), compact=False), room.centre)
    elif hint.line:
        notations, line = room.cut_top(_NOTATIONS_HEIGHT * zoom)
        sums.draw(canvas, [equal(hint.notations)], page.clear(notations), Type.FIGURE * zoom)
        scales.draw_line(canvas, line, hint.line, zoom)
    else:
        notations, bar = room.cut_top(page.corner.h)[1].rows(2, gap=0)
        sums.draw(canvas, [equal(hint.notations)], notations, Type.DISPLAY * zoom)
        scales.draw_bar(canvas, bar.inset(GAP, 0), bars(hint.notations)[0], zoom)
