from dataclasses import replace

import pytest

from game.match.coach.hints import MoveKind, Step, best_answer
from game.match.coach.progress import Grade
from game.match.coach.turn import Coach
from game.match.coach.working import Attempt

#: On H3, which is 0.75: 50 % and 1/4 make it, and 400 ‰ does nothing.
HAND, TOP = "C10 D9 S3", "H3"
PAIR = ("C10", "D9")


def test_in_ordinary_play_a_pair_needs_no_sign_and_the_coach_never_steps_in(view_of):
    coach, view = Coach(), view_of(HAND, TOP)
    for _ in range(3):
        verdict = coach.judge(view, Attempt(("C10", "S3")))
        assert (verdict.move, verdict.hint) == (None, None)
        assert verdict.exercise == ((("per-mille", "percent"), "decimal", ""), Grade.WRONG)
    verdict = coach.judge(view, Attempt(PAIR))
    assert verdict == ("C10,D9", None, None, ((("fraction", "percent"), "decimal", "+"), Grade.RIGHT))


def test_in_classroom_two_wrong_tries_make_the_turn_a_helped_one(view_of):
    coach, view = Coach(classroom=True), view_of(HAND, TOP)
    first = coach.judge(view, Attempt(PAIR, "−"))
    assert (first.move, first.hint, coach.helped(view)) == (None, None, False)
    assert coach.judge(view, Attempt(("S3",))).hint.step is Step.NOTATIONS
    assert coach.judge(view, Attempt(("S3",))).hint.step is Step.LINE
    after_draw = view_of(f"{HAND} S5", TOP, history=((0, "draw"),))
    assert coach.judge(after_draw, Attempt(PAIR, "+")).exercise.outcome is Grade.HELPED
    next_turn = view_of(HAND, TOP, history=((0, "draw"), (0, "S5"), (1, TOP)))
    assert coach.judge(next_turn, Attempt(("S3",))).hint is None
    assert coach.judge(next_turn, Attempt(PAIR, "+")).exercise.outcome is Grade.RIGHT


def test_in_classroom_a_pair_cannot_come_without_its_sign(view_of):
    with pytest.raises(AssertionError, match="sign"):
        Coach(classroom=True).judge(view_of(HAND, TOP), Attempt(PAIR))


def test_following_suit_is_no_exercise_and_a_marked_card_is_a_helped_one(view_of):
    view = view_of("H2 DJ", TOP)
    assert Coach().judge(view, Attempt(("H2",))) == ("H2", None, None, None)
    exercise = Coach(lit_up=True).judge(view, Attempt(("DJ",))).exercise
    assert exercise == ((("fraction",), "decimal", "="), Grade.HELPED)


def test_missing_a_twist_is_no_mistake_in_maths(view_of):
    coach, view = Coach(classroom=True), replace(view_of(HAND, "S8"), suit="H", legal=("draw",))
    for _ in range(2):
        assert coach.judge(view, Attempt(("S3",))) == (None, None, None, None)
    first_wrong = coach.judge(view, Attempt(("D9",)))
    assert (first_wrong.hint, first_wrong.exercise.outcome) == (None, Grade.WRONG)


@pytest.mark.parametrize(("left", "results"), [("D9", []), ("C10", ["0.25"])])
def test_only_the_stated_difference_is_marked_on_the_line(view_of, left, results):
    told = Coach(classroom=True).judge(view_of(HAND, TOP), Attempt(PAIR, "−", left)).explanation
    assert told.below_zero == (not results)
    assert [str(mark.face) for mark in told.line.marks if mark.role == "result"] == results


def test_each_hint_gives_away_one_thing_more(view_of):
    coach, view = Coach(), view_of(HAND, TOP)
    hints = [coach.next_hint(view) for _ in range(5)]
    assert [sum(part is not None for part in hint[1:-1]) for hint in hints] == [1, 2, 3, 4, 4]
    _, notations, line, card, answer, _ = hints[-1]
    assert list(map(str, notations)) == ["0.75", "3/4", "75 %", "750 ‰"]
    assert [str(mark.face) for mark in line.marks] == ["0.75", "400 ‰", "1/4", "50 %"]
    assert (card, answer.move, list(map(str, answer.working))) == (
        "D9",
        "D9,C10",
        ["0.25", "+", "0.5", "0.75"],
    )
    assert coach.helped(view)


def test_with_nothing_to_play_the_hints_end_in_drawing_and_then_begin_again(view_of):
    coach, view = Coach(classroom=True), view_of("D2", TOP, per_mille=False)
    hints = [coach.next_hint(view) for _ in range(2)]
    assert [hint.step for hint in hints] == [Step.LINE, Step.ANSWER]
    assert (hints[1].card, hints[1].answer) == (None, (MoveKind.NOTHING, "draw", None))
    assert list(map(str, hints[0].notations)) == ["0.75", "3/4", "75 %"]
    assert coach.next_hint(view_of("D2 DJ", TOP, history=((0, "draw"),))).step is Step.NOTATIONS


@pytest.mark.parametrize(
    ("hand", "advice", "move"),
    [
        ("H2 DJ S8", MoveKind.VALUE, "DJ"),
        ("H2 S8", MoveKind.SUIT, "H2"),
        ("S8 C2 CK", MoveKind.EIGHT, "S8>C"),
        ("S8", MoveKind.EIGHT, "S8"),
        ("S3", MoveKind.NOTHING, "pass"),
    ],
)
def test_the_answer_is_the_move_with_most_to_learn_from(view_of, hand, advice, move):
    assert best_answer(view_of(hand, TOP, draws=3))[:2] == (advice, move)


@pytest.mark.parametrize(
    ("top", "attempt", "conversions"),
    [
        ("H3", Attempt(PAIR, "−", "C10"), 0),
        ("H5", Attempt(PAIR, "+"), 0),
        ("H5", Attempt(PAIR, "−", "D9"), 0),
        ("H5", Attempt(("C10", "S3"), "−", "C10"), 2),
    ],
)
def test_the_right_cards_with_a_wrong_sign_or_order_fail_no_conversion(view_of, top, attempt, conversions):
    task, outcome = Coach(classroom=True).judge(view_of(HAND, top), attempt).exercise
    assert (len(task.conversions), task.operation, outcome) == (conversions, attempt.sign, Grade.WRONG)


@pytest.mark.parametrize(
    ("hand", "advised"),
    [("D2", None), ("H2 D2", None), ("S8 D2", None), (f"{HAND} H2", "H2"), (HAND, "draw")],
)
def test_outside_classroom_a_move_without_arithmetic_is_told_at_once(view_of, hand, advised):
    assert Coach().next_hint(view_of(hand, TOP), advised).step is Step.ANSWER
