import pytest

from game.match.conditions import Condition, Kind
from game.match.levels.judging import LevelProgress, Standing, Status
from game.words import goals
from game.words.language import Language


@pytest.mark.parametrize(
    ("kind", "number", "reached", "status", "shown"),
    [
        (Kind.PAIRS, 3, 2, Status.RUNNING, "2/3"),
        (Kind.EQUALS, 1, 2, Status.WON, "1/1"),
        (Kind.RIVALS_LEFT, 60, 85, Status.WON, "60/60"),
        (Kind.TURNS, 10, 10, Status.RUNNING, "10/10"),
        (Kind.TURNS, 10, 13, Status.LOST, "3 too many"),
        (Kind.LEFT, 5, 6, Status.LOST, "1 too many"),
    ],
)
def test_no_counter_passes_its_target(kind, number, reached, status, shown):
    standing = Standing(Condition(kind, number), reached, status)
    goal = Standing(Condition(Kind.GOAL), 0, status)
    outcome = LevelProgress(Status.RUNNING, (standing,), (goal, standing), 1)
    assert [goals.progress(outcome, star, Language("en")) for star in outcome.stars] == [shown, shown]


def test_a_single_deed_has_no_counter_beside_another():
    stuck, turns = (Standing(Condition(kind, 1), 0, Status.RUNNING) for kind in (Kind.STUCK, Kind.TURNS))
    goal = Standing(Condition(Kind.GOAL), 0, Status.RUNNING)
    outcome = LevelProgress(Status.RUNNING, (stuck, turns), (goal,), 1)
    assert goals.progress(outcome, goal, Language("en")) == "0/1"
