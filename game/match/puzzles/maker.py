"""Tries drafts until one is a good puzzle: forced, fair, short, and missed by the obvious play."""

import hashlib
import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.catalogue import GAMES
from game.match.levels.habits import Habit, habitual_move
from game.match.levels.judging import Status
from game.match.levels.level import PLAYER
from game.match.levels.level_format import level_from_data
from game.match.levels.solver import Node, Solver, TooBig
from game.match.puzzles import elfer, vri
from game.match.puzzles.answers import Answers
from game.match.puzzles.drafts import Draft, Solution
from game.match.puzzles.puzzle import SOLVED, Puzzle, Theme
from game.rules.game import DRAW, Move, Past, View

WORKSHOPS = {"elfer": elfer.WORKSHOP, "vri": vri.WORKSHOP}
#: A puzzle this near a rating is at that player's level.
NEAR = 150
MOST_TURNS = 6
#: Moves picked by lot solve no puzzle more often than this.
MOST_BLIND_CHANCE = 0.4

#: In moves tried, for one search and for one job. A job is short, since the worker has other tables to serve.
_SEARCH_BUDGET, _JOB_BUDGET = 4000, 6000
#: What it costs to set a draft up, in the same measure.
_DRAFT_COST = 15
#: With more right ways than this it is no puzzle.
_MOST_STEPS = 90
_AIM_SPREAD = 0.15
#: From this aim on, the rules of thumb of `casual` must fail too. Else one lesson would solve them all.
_SUBTLE_FROM = 1000
_BASE = 100
_POINTS = {"bit": 90, "trap": 40, "turn": 40, "card": 35, "subtlety": 200}


def themes_for(game: str, rating: float) -> list[Theme]:
    themes = WORKSHOPS[game].themes
    return [theme for theme, grades in themes.items() if within_reach(game, rating) in grades]


def within_reach(game: str, rating: float) -> int:
    """The nearest grade at which several themes can be made."""
    grades = WORKSHOPS[game].themes.values()
    lowest, highest = sorted(each[0] for each in grades)[1], sorted(each[-1] for each in grades)[-3]
    return round(min(max(rating, lowest), highest))


def make_puzzle(game: str, theme: Theme, rating: float, seed: int) -> Puzzle | None:
    """One job for the worker. The same arguments give the same answer, and None asks for another seed."""
    chance, workshop, aim = Random(seed), WORKSHOPS[game], within_reach(game, rating)
    grades, spent = workshop.themes[theme], 0
    while spent < _JOB_BUDGET:
        reach = chance.gauss((aim - grades.start) / len(grades), _AIM_SPREAD)
        trial = _Trial(game, theme, workshop.draft(theme, min(1, max(0, reach)), chance), chance)
        with suppress(TooBig):
            if (puzzle := trial.puzzle(aim >= _SUBTLE_FROM)) and abs(puzzle.grade - aim) <= NEAR:
                return puzzle
        spent += _DRAFT_COST + sum(solver.moves_tried for solver in trial.solvers)
    return None


class _Trial:
    def __init__(self, game: str, theme: Theme, draft: Draft, chance: Random) -> None:
        self._game, self._theme, self._draft = game, theme, draft
        self._rivals = draft.rivals(chance)
        self.solvers: list[Solver] = []

    def _solver(self, data: Mapping[str, Any], lucky: bool = False) -> Solver:
        budget = _SEARCH_BUDGET - sum(solver.moves_tried for solver in self.solvers)
        self.solvers.append(Solver(level_from_data("puzzle", data), budget=budget, lucky=lucky))
        return self.solvers[-1]

    def puzzle(self, must_be_subtle: bool) -> Puzzle | None:
        """Raises TooBig."""
        game, workshop = self._game, WORKSHOPS[self._game]
        levels = [self._draft.level_data(game, goal, self._rivals) for goal in self._draft.goals]
        proofs: dict[int, Solver] = {}

        def is_solvable(index: int) -> bool:
            proofs[index] = self._solver(levels[index])
            return proofs[index].is_solvable()

        if must_be_subtle and _rules_of_thumb_win(self._solver(levels[0])):
            return None
        hardest = bisect_left(range(len(levels)), True, key=is_solvable)
        if hardest == len(levels):
            return None
        data, solver = levels[hardest], proofs[hardest]
        if not _obvious_play_loses(solver):
            return None
        answers = Answers(solver, GAMES[game].idle_moves, workshop.lays_itself)
        line = answers.main_line()
        slip = _first_slip(answers, partial(habitual_move, Habit.EAGER))
        if (
            not slip
            or _turns(line) > MOST_TURNS
            or len(answers.steps) > _MOST_STEPS
            or answers.blind_chance > MOST_BLIND_CHANCE
        ):
            return None
        subtler = _first_slip(answers, _by_rule_of_thumb)
        if must_be_subtle and not subtler:
            return None
        solution = Solution(line, *(subtler or slip))
        if not workshop.shows(self._theme, solution) or not self._is_fair(data, answers):
            return None
        name = hashlib.sha256(repr((data["position"], data["goal"])).encode()).hexdigest()[:10]
        grade = _grade(answers, sum(map(len, self._draft.hands)), bool(subtler)) + workshop.burden(solution)
        return Puzzle(name, game, self._theme, data, tuple(answers.steps), solution.key, solution.trap, grade)

    def _is_fair(self, data: Mapping[str, Any], answers: Answers) -> bool:
        """No move is called wrong only because the opponent might then draw a lucky card."""
        if not GAMES[self._game].draws_freely or self._draft.habit is Habit.HOARDER:
            return True
        lucky = self._solver(data, lucky=True)
        return not any(
            lucky.wins(lucky.after(node, move))
            for node in answers.nodes
            for move in answers.wrong_moves(node)
        )


def _obvious_play_loses(solver: Solver) -> bool:
    """Whether laying as many cards as possible loses even to opponents who keep to their habits."""
    node = solver.root
    while node.outcome.status is Status.RUNNING:
        node = solver.after(
            node,
            habitual_move(Habit.EAGER, node.view) if node.state.turn == PLAYER else solver.habitual(node),
        )
    return node.outcome.status is Status.LOST


def _rules_of_thumb_win(solver: Solver) -> bool:
    """Against opponents who use them too. It takes one line, and spares most drafts a search."""
    node = solver.root
    while node.outcome.status is Status.RUNNING:
        view = node.view.rules.view(node.state, node.state.turn, Past())
        replies = view.legal if node.state.turn == PLAYER else solver.replies(node)
        node = solver.after(node, _by_rule_of_thumb(replace(view, legal=tuple(replies))))
    return node.outcome.status is Status.WON


def _first_slip(answers: Answers, player: Callable[[View], Move]) -> tuple[Node, Move, Move] | None:
    """Where that way to play goes wrong, with the right move and its own."""
    at = 0
    while at != SOLVED:
        node, right = answers.nodes[at], answers.steps[at].right
        best = next(iter(right))
        move = player(node.view) if answers.is_decision(node) else best
        if move not in right:
            return node, best, move
        at = right[move]
    return None


def _by_rule_of_thumb(view: View) -> Move:
    """As `casual` plays, but that a puzzle allows no draw."""
    plays = tuple(move for move in view.legal if move != DRAW)
    return choose(INSTANT_BOT, replace(view, legal=plays or view.legal), 0)


def _turns(line: Sequence[tuple[Node, Move]]) -> int:
    return sum(node.state.turn == PLAYER and not node.tally.in_turn for node, _move in line)


def _grade(answers: Answers, cards: int, is_subtle: bool) -> int:
    line = answers.main_line()
    features = {
        "bit": -math.log2(answers.blind_chance),
        "trap": sum(bool(answers.wrong_moves(node)) for node, _ in line),
        "turn": _turns(line),
        "card": cards,
        "subtlety": is_subtle,
    }
    return _BASE + round(sum(_POINTS[name] * amount for name, amount in features.items()))
