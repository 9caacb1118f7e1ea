import pytest

from game.lab.levels.trials import obvious_play
from game.match.levels.judging import Status, judge
from game.match.levels.level import PLAYER
from game.match.levels.solver import Solver, TooBig
from game.match.puzzles.maker import NEAR, WORKSHOPS, make_puzzle, themes_for
from game.match.puzzles.puzzle import SOLVED, Theme
from game.storage.players.puzzles import starters

STARTERS = [puzzle for game in WORKSHOPS for puzzle in starters(game)]


def check(puzzle):
    """Against a new solver: the right moves are exactly those that keep the goal forced."""
    level = puzzle.level
    assert judge(level, obvious_play(level)).status is Status.LOST
    solver, seen = Solver(level), set()
    ahead = [(solver.root, 0)]
    while ahead:
        node, at = ahead.pop()
        if at == SOLVED:
            assert node.outcome.status is Status.WON
        elif at not in seen:
            seen.add(at)
            step = puzzle.steps[at]
            assert set(step.right) <= set(node.view.rules.legal(node.state))
            if not step.by_itself:
                assert node.state.turn == PLAYER
                assert set(step.right) == {
                    m for m in solver.plays(node) if solver.wins(solver.after(node, m))
                }
            ahead += [(solver.after(node, move), onward) for move, onward in step.right.items()]


@pytest.mark.parametrize("puzzle", STARTERS, ids=lambda puzzle: f"{puzzle.theme}-{puzzle.grade}")
def test_a_starter_is_forced_and_the_obvious_play_misses_it(puzzle):
    check(puzzle)


@pytest.mark.parametrize(("game", "theme"), [("elfer", Theme.GAP), ("vri", Theme.DEAD_END)])
def test_a_new_puzzle_is_sound_and_at_the_level_asked_for(game, theme):
    puzzle = make_puzzle(game, theme, 800, 1)
    check(puzzle)
    assert abs(puzzle.grade - 800) <= NEAR
    assert puzzle == make_puzzle(game, theme, 800, 1) != make_puzzle(game, theme, 800, 2)


@pytest.mark.parametrize("game", WORKSHOPS)
def test_every_rating_has_themes_to_choose_from(game):
    assert all(len(themes_for(game, rating)) > 1 for rating in range(-500, 4000, 50))


def test_a_search_stops_at_its_budget():
    with pytest.raises(TooBig):
        Solver(STARTERS[0].level, budget=3).is_solvable()
