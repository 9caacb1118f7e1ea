"""Shows one step of a hint."""

from game.match.coach.hints import Answer, Hint, MoveKind, Step
from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.match.coach.working import rules_of, target_of
from game.rules.game import DRAW
from game.rules.vri.state import Play, VriView
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.games.vri import sums, words
from game.ui.games.vri.coach import scales
from game.ui.games.vri.coach.sheet import Sheet
from game.ui.language import _
from game.words.text import Text, rich

_TACTICS_HEIGHT = 76
_NOTATIONS_HEIGHT = 58


def title(hint: Hint) -> str:
    if hint.answer:
        return _("The answer")
    return _("Hint {number} of {count}").format(number=int(hint.step), count=len(Step))


def draw(canvas: Canvas, page: Sheet, view: VriView, hint: Hint, tactics: Text) -> None:
    room, zoom = page.board, page.zoom
    canvas.text(_sentence(view, hint), page.margin, page.words, down=0)
    if tactics:
        note, room = room.cut_bottom(_TACTICS_HEIGHT * zoom, GAP_S)
        canvas.plate(note, "paper_shade", 14)
        badge, note = note.inset(GAP_M, GAP_XS).cut_left(32, GAP)
        canvas.icon("computer", badge.centre, badge.w, "ink_soft")
        canvas.text(tactics, note, page.words._replace(size=page.words.size - 2))
    if hint.answer and hint.answer.kind in (MoveKind.PAIR, MoveKind.VALUE):
        working = _working(view, hint.answer)
        for each, row in zip(working, page.clear(room).rows(len(working), gap=0), strict=True):
            sums.draw(canvas, [each], row.inset(0, GAP_XS), Type.TITLE * zoom)
    elif hint.line and tactics:
        scales.draw_line(canvas, page.clear(room), hint.line, zoom)
    elif hint.line:
        notations, line = room.cut_top(_NOTATIONS_HEIGHT * zoom)
        sums.draw(canvas, [sums.equal(hint.notations)], page.clear(notations), Type.FIGURE * zoom)
        scales.draw_line(canvas, line, hint.line, zoom)
    else:
        notations, bar = room.cut_top(page.corner.h)[1].rows(2, gap=0)
        sums.draw(canvas, [sums.equal(hint.notations)], notations, Type.DISPLAY * zoom)
        target = Mark(Role.TARGET, hint.notations[0])
        scales.draw_bar(canvas, bar.inset(GAP, 0), number_line([target], Notation.FRACTION), target, zoom)


def _sentence(view: VriView, hint: Hint) -> Text:
    tables = rules_of(view).tables
    if hint.answer:
        template = {
            MoveKind.PAIR: _("Lay {card} and {other} as a pair."),
            MoveKind.VALUE: _("Lay {card}: it has the same value."),
            MoveKind.SUIT: _("Lay {card}: it follows the suit."),
            MoveKind.EIGHT: _("Lay {card}: an eight always fits."),
            MoveKind.NOTHING: _("Nothing fits, so draw a card.")
            if hint.answer.move == DRAW
            else _("Nothing fits, so pass."),
        }[hint.answer.kind]
        held = [card for card in Play.parse(hint.answer.move).cards if card in view.hand]
        return rich(template, **words.named_chips(tables, held))
    if hint.card:
        return rich(_("Look at {card}: you can use that card."), card=words.card_chip(tables, hint.card))
    if hint.line:
        return _("Here are your cards on a number line.")
    return _("The value on the pile can be written in other ways.")


def _working(view: VriView, answer: Answer) -> list[sums.Sum]:
    """As the cards print it, and then in one notation."""
    rules, cards = rules_of(view), Play.parse(answer.move).cards
    if not answer.working:
        return [sums.written(rules.tables.card[cards[0]].face, sums.EQUALS, target_of(view).face)]
    equation = rules.equation(cards[0], cards[1], view.table[-1])
    assert equation is not None
    return sums.both_ways(rules.tables, equation, answer.working)
