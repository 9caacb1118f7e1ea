"""Every equation that reaches the screen is true, read as a pupil would read it."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.match.catalogue import rules_for
from game.match.coach.explain import explain
from game.match.coach.hints import Step, hint
from game.match.coach.working import Attempt, worked_out
from game.rules.game import Past
from game.rules.vri.cards import is_eight
from game.rules.vri.state import VriState
from game.ui.games.catalogue import presenter_for
from game.ui.games.vri import sums
from game.ui.games.vri.coach import hints, mistakes, sheet
from game.ui.rehearsal.screens.coach import LONG_DECK
from game.ui.table.painter import Painter
from game.words.vri.sums import both_ways, written
from tests.ui.games.vri.pupil import sums_shown
from tests.words.equations import SIGNS, is_true


@pytest.mark.parametrize("deck", [None, LONG_DECK], ids=["shipped", "own"])
@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_every_equation_is_true(driver, deck, data):
    pairs = data.draw(st.sampled_from(["add-subtract", "all"]))
    rules = rules_for("vri", 2, {"pairs": pairs, "decks": "blue+yellow"}, deck)
    tables, canvas = rules.tables, driver.app.canvas
    top, other, *hand = data.draw(st.lists(st.sampled_from(rules.cards), min_size=7, max_size=9, unique=True))
    state = VriState((tables.mask_of(hand), tables.bit[other]), (top,), (), 0, tables.suit[top])
    view, room = rules.view(state, 0, Past(())), sheet.lay(canvas.stage.middle(940, 370))
    pair, sign = tuple(hand[:2]), data.draw(st.sampled_from(rules.signs))
    presenter = presenter_for(rules)
    canvas.begin()
    for step in (Step.NOTATIONS, Step.ANSWER):
        hints.draw(canvas, room, view, hint(view, step), "", Painter(presenter.face, presenter.design))
    if hand[0] not in view.legal and not is_eight(hand[0]):
        mistakes.draw(canvas, room, explain(view, Attempt(pair[:1])))
    if ",".join(pair) not in view.legal:
        mistakes.draw(canvas, room, explain(view, Attempt(pair)))
    # In Classroom a pair that makes the target can still be stated wrongly.
    made = next(filter(None, (rules.equation(hand[0], card, top) for card in hand[1:])), None)
    first, second = (made.right, made.left) if made else pair
    if SIGNS[sign](tables.card[first].value, tables.card[second].value) != tables.card[top].value:
        mistakes.draw(canvas, room, explain(view, Attempt((first, second), sign, first)))
    shown = sums_shown(canvas)
    if made:
        left, right = (tables.card[card].face for card in (made.left, made.right))
        shown += both_ways(tables, made, worked_out(left, made.sign, right, tables.card[top].face))
    assert any(len(equation.terms) > 1 for equation in shown)
    assert [equation for equation in shown if not is_true(equation)] == []


def test_the_longest_sum_is_made_to_fit_whole(driver):
    canvas, face = driver.app.canvas, LONG_DECK[0].face
    line, box = [written(face, "+", face, "=", face)], canvas.stage.middle(300, 50)
    fitted, free = (sums.picture(canvas, line, room, 32) for room in (box, canvas.stage))
    assert fitted.width <= canvas.px(300) < free.width
    assert fitted.width / fitted.height == pytest.approx(free.width / free.height, rel=0.1)
