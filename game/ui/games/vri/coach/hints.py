"""Shows one step of a hint."""

from game.match.coach.hints import Answer, Hint, MoveKind, Step
from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.match.coach.working import rules_of, target_of
from game.rules.game import DRAW
from game.rules.vri.state import Play, VriView
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Text, rich
from game.ui.games.vri import sums, words
from game.ui.games.vri.coach import scales
from game.ui.games.vri.coach.sheet import ASIDE, WORDS
from game.ui.language import _

_SENTENCE_HEIGHT = 52
_TACTICS_HEIGHT = 92
_CENTRED = WORDS._replace(size=22, align=0.5)


def title(hint: Hint) -> str:
    if hint.answer:
        return _("The answer")
    return _("Hint {number} of {count}").format(number=int(hint.step), count=len(Step))


def draw(canvas: Canvas, room: Box, view: VriView, hint: Hint, tactics: Text) -> None:
    if tactics:
        note, room = room.cut_bottom(_TACTICS_HEIGHT, GAP / 2)
        canvas.plate(note, "paper_shade", 14)
        badge, note = note.inset(14, 4).cut_left(32, GAP)
        canvas.icon("computer", badge.centre, badge.w, "ink_soft")
        canvas.text(tactics, note, ASIDE._replace(colour="ink"))
    sentence, room = room.cut_top(_SENTENCE_HEIGHT)
    canvas.text(_sentence(view, hint), sentence, _CENTRED)
    if hint.answer and hint.answer.kind in (MoveKind.PAIR, MoveKind.VALUE):
        working = _working(view, hint.answer)
        for each, row in zip(working, room.rows(len(working), gap=0), strict=True):
            sums.draw(canvas, [each], row.inset(0, 3), 36)
    elif hint.line:
        notations, line = room.cut_top(room.h * 0.3)
        if not tactics:
            sums.draw(canvas, [sums.equal(hint.notations)], notations, 30)
        scales.draw_line(canvas, room if tactics else line, hint.line)
    else:
        notations, bar = room.cut_top(room.h * 0.55)
        sums.draw(canvas, [sums.equal(hint.notations)], notations, 48)
        target = Mark(Role.TARGET, hint.notations[0])
        scales.draw_bar(canvas, bar.inset(3 * GAP, 0), number_line([target], Notation.FRACTION), target)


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
