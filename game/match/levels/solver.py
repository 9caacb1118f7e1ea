"""Searches a puzzle to its end, using nothing that the player is not shown.

The stock is hidden, so the player never draws in a proof, and a line in which an opponent could use a
drawn card counts as lost.
"""

import math
from collections import Counter
from collections.abc import Hashable
from typing import Any, NamedTuple

from game.match.catalogue import GAMES, rules_for
from game.match.conditions import Kind
from game.match.levels.habits import Habit, habitual_move
from game.match.levels.judging import LevelProgress, Status, outcome_of
from game.match.levels.level import PLAYER, Level
from game.match.levels.tally import Tally
from game.rules.errors import BadInput, Message
from game.rules.game import DRAW, Move, Past, View
from game.rules.vri.state import PASS


class TooBig(Exception):
    """The search has used up its budget."""


class Node(NamedTuple):
    state: Any
    tally: Tally
    view: View
    outcome: LevelProgress
    #: Equal for positions from which the same moves lead to the same stars.
    key: Hashable


class Solver:
    def __init__(self, level: Level, stars: int = 1, budget: float = math.inf, lucky: bool = False) -> None:
        """A line counts as a solution if it earns so many stars. `budget` is in moves tried.

        With `lucky`, a line in which an opponent draws counts as won instead, which proves nothing.
        """
        if level.position is None or any(rival.habit is None or rival.moves for rival in level.opponents):
            raise BadInput(
                Message("the solver needs a set position, and opponents with a habit and no 'moves'")
            )
        self._level, self._stars = level, stars
        self._budget, self._lucky = budget, lucky
        self.moves_tried = 0
        self._counts_runs = any(condition.kind is Kind.RUN for condition in (*level.goal, *level.stars))
        self._rules = rules_for(level.game, 1 + len(level.opponents), level.options)
        state = self._rules.begin(level.position)
        self.root = self._node(state, Tally(Counter()), self._view(state))
        self._proved: dict[Hashable, bool] = {}
        self._chances: dict[Hashable, float] = {}

    def is_solvable(self) -> bool:
        """Whatever cards the opponents choose to lay."""
        return self.wins(self.root)

    def solution(self) -> list[Move]:
        """Every seat's moves in a solvable puzzle, with the opponents true to their habits."""
        node, moves = self.root, []
        while node.outcome.status is Status.RUNNING:
            if node.state.turn == PLAYER:
                moves.append(next(move for move in self.plays(node) if self.wins(self.after(node, move))))
            else:
                moves.append(self.habitual(node))
            node = self.after(node, moves[-1])
        return moves

    def blind_chance(self) -> float:
        """The exact chance that a player who picks each move by lot solves it, against the habits."""
        return self._chance(self.root)

    def wins(self, node: Node) -> bool:
        if node.outcome.status is not Status.RUNNING:
            return node.outcome.star_count >= self._stars
        key = node.key
        if key not in self._proved:
            if node.state.turn == PLAYER:
                won = any(self.wins(self.after(node, move)) for move in self.plays(node))
            else:
                won = all(self.withstands(node, move) for move in self.replies(node))
            self._proved[key] = won
        return self._proved[key]

    def withstands(self, node: Node, reply: Move) -> bool:
        after = self.after(node, reply)
        unforeseen = reply == DRAW and not self._never_lays(node) and after.outcome.status is Status.RUNNING
        return self._lucky if unforeseen else self.wins(after)

    def _chance(self, node: Node) -> float:
        if node.outcome.status is not Status.RUNNING:
            return node.outcome.star_count >= self._stars
        key = node.key
        if key not in self._chances:
            moves = self.plays(node) if node.state.turn == PLAYER else [self.habitual(node)]
            self._chances[key] = sum(self._chance(self.after(node, move)) / len(moves) for move in moves)
        return self._chances[key]

    def plays(self, node: Node) -> list[Move]:
        return [move for move in self._rules.legal(node.state) if move not in (DRAW, PASS)]

    def replies(self, node: Node) -> list[Move]:
        return (not self._never_lays(node) and self.plays(node)) or [self.habitual(node)]

    def _habit(self, node: Node) -> Habit:
        habit: Habit | None = self._level.opponents[node.state.turn - 1].habit
        assert habit
        return habit

    def _never_lays(self, node: Node) -> bool:
        return GAMES[self._level.game].draws_freely and self._habit(node) is Habit.HOARDER

    def habitual(self, node: Node) -> Move:
        return habitual_move(self._habit(node), self._rules.view(node.state, node.state.turn, Past()))

    def after(self, node: Node, move: Move) -> Node:
        self.moves_tried += 1
        if self.moves_tried > self._budget:
            raise TooBig
        state = self._rules.step(node.state, move, lambda cards: cards)
        view, events = self._view(state), self._rules.events(node.state, move, state)
        return self._node(
            state, node.tally.after(node.view, move, events, view, self._level.wanted_card), view
        )

    def _view(self, state: Any) -> View:
        results = (self._rules.result(state),) if state.turn is None else ()
        return self._rules.view(state, PLAYER, Past((), results))

    def _node(self, state: Any, tally: Tally, view: View) -> Node:
        outcome = outcome_of(self._level, tally, view)
        run = tally.run if self._counts_runs else 0
        return Node(state, tally, view, outcome, (state, outcome.goal, outcome.stars, run, tally.in_turn))
