"""The sign over a fixture's table: which match this is, and how it stands."""

from game.rules.game import AnyRules
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.scenes.cup.wording import distance
from game.ui.table.stage_state import StageState

_WIDTH, _HEIGHT = 380, 62
_FACE, _SCORE = 32, 90


def draw_sign(canvas: Canvas, stage: StageState, rules: AnyRules, title: str, is_final: bool) -> None:
    menu = stage.layout.menu
    sign = Box(menu.x - GAP_M - _WIDTH, menu.centre[1] - _HEIGHT / 2, _WIDTH, _HEIGHT)
    if rules.rounds == 1:
        sign = sign.cut_right(_WIDTH - _SCORE - 2 * _FACE)[0]
    if is_final:
        canvas.plate(sign.inset(-3), "gold", GAP_M + 3)
    canvas.plate(sign, "red" if is_final else "night", GAP_M)
    words, terms = sign.inset(GAP_M, GAP_S), distance(rules)
    if rules.rounds > 1:
        score, words = sign.inset(GAP, GAP_S).cut_right(_SCORE + 2 * _FACE, GAP_S)
        words = words.cut_left(GAP_S)[1]
        _draw_score(canvas, score, stage, rules)
        terms = terms if rules.counts_rounds_won else _("Fewest points win")
    name, foot = words.cut_top(words.h * 0.56)
    canvas.text(title, name, Style(Type.HEADING if is_final else Type.SMALL, "gold", "title", 0))
    canvas.text(terms, foot, Style(Type.FINE, "chalk", "bold", 0))


def _draw_score(canvas: Canvas, box: Box, stage: StageState, rules: AnyRules) -> None:
    own, theirs = rules.totals(stage.view.results)
    for seat, face in zip(stage.seats, (box.cut_left(_FACE)[0], box.cut_right(_FACE)[0]), strict=True):
        canvas.portrait(seat.portrait, face.centre, _FACE)
    size = Type.LARGE if rules.counts_rounds_won else Type.BODY  # Points run to three digits.
    canvas.text(f"{own}–{theirs}", box.middle(_SCORE - GAP_S), Style(size, "chalk", "title"))
