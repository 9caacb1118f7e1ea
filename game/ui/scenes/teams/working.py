"""The sheet of the reveal: how the answer makes the target, or why another does not."""

from game.match.teams.questions import Answer, Question
from game.match.teams.quiz import Quiz
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.language import current_language
from game.words.vri import mistakes
from game.words.vri.teams import working

_FIGURES = 84
_NOTE, _SLIP_SHARE = 52, 0.25


def draw_working(canvas: Canvas, room: Box, quiz: Quiz) -> None:
    if quiz.doubted:
        _draw_doubt(canvas, room, quiz.question, quiz.doubted)
    else:
        sums.draw(canvas, [working(quiz.question)], room.inset(GAP_L, GAP), _FIGURES)


def _draw_doubt(canvas: Canvas, room: Box, question: Question, wrong: Answer) -> None:
    explanation = question.why_not(wrong)
    *rows, verdict = mistakes.working_rows(explanation)
    if explanation.slips:
        note, room = room.cut_bottom(_NOTE, GAP_S)
        words, slipped = mistakes.note(current_language(), explanation)
        if slipped:
            beside, note = note.cut_right(note.w * _SLIP_SHARE, GAP)
            sums.draw(canvas, slipped, beside, Type.FIGURE, role="red")
        canvas.text(words, note, Style(Type.FIGURE, "red", "bold"))
    # The values in one notation, and below them what a pair makes and how that compares.
    shown = [each for row in rows for each in row]
    made, order = shown[-2:] if explanation.workings else [], verdict[-1:]
    rewritten = [*shown[: len(shown) - len(made)], *verdict[:-1]]
    lines = [line for line in (rewritten, made + order) if line] if made else [rewritten + order]
    for line, place in zip(lines, room.rows(len(lines), GAP_S), strict=True):
        sums.draw(canvas, line, place, _FIGURES if len(lines) == 1 else Type.DISPLAY)
