"""Writes out every right way through a solvable level, against the replies that test the player most."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.match.levels.judging import Status
from game.match.levels.level import PLAYER
from game.match.levels.solver import Node, Solver
from game.match.puzzles.puzzle import SOLVED, Step
from game.rules.game import Move


class Outlook(NamedTuple):
    """Of a position that is won with best play."""

    #: That moves picked by lot are all right from here on.
    blind_chance: float
    #: Until the goal, by the quickest way.
    moves_left: int
    #: The player's right moves with the quickest first, or the opponent's one reply.
    moves: tuple[Move, ...] = ()


class Answers:
    def __init__(
        self, solver: Solver, idle_moves: tuple[Move, ...], lays_itself: Callable[[Node], bool]
    ) -> None:
        """Raises TooBig. Where a hand `lays_itself`, the player has nothing left to find."""
        self._solver, self._idle_moves, self._lays_itself = solver, idle_moves, lays_itself
        self._afters: dict[tuple[Hashable, Move], Node] = {}
        self._outlooks: dict[Hashable, Outlook] = {}
        self._numbers: dict[Hashable, int] = {}
        #: By step.
        self.nodes: list[Node] = []
        self._number(solver.root)
        self.steps: list[Step] = []
        while len(self.steps) < len(self.nodes):
            self.steps.append(self._step(self.nodes[len(self.steps)]))
        self.blind_chance = self._outlook(solver.root).blind_chance

    def main_line(self) -> list[tuple[Node, Move]]:
        line, at = [], 0
        while at != SOLVED:
            move, onward = next(iter(self.steps[at].right.items()))
            line.append((self.nodes[at], move))
            at = onward
        return line

    def wrong_moves(self, node: Node) -> list[Move]:
        choices = self._solver.plays(node) if self.is_decision(node) else ()
        return [move for move in choices if move not in self._outlook(node).moves]

    def is_decision(self, node: Node) -> bool:
        return node.state.turn == PLAYER and not self._lays_itself(node)

    def _after(self, node: Node, move: Move) -> Node:
        if (node.key, move) not in self._afters:
            self._afters[node.key, move] = self._solver.after(node, move)
        return self._afters[node.key, move]

    def _number(self, node: Node) -> int:
        if node.outcome.status is not Status.RUNNING:
            return SOLVED
        if node.key not in self._numbers:
            self._numbers[node.key] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node.key]

    def _step(self, node: Node) -> Step:
        after = self._after
        punishments = ((move, self._punishment(after(node, move))) for move in self.wrong_moves(node))
        return Step(
            {move: self._number(after(node, move)) for move in self._outlook(node).moves},
            {move: reply for move, reply in punishments if reply},
            by_itself=not self.is_decision(node),
        )

    def _punishment(self, node: Node) -> Move:
        """The next opponent's play, if the player stops here."""
        solver = self._solver
        if node.state.turn == PLAYER and (stops := set(solver.plays(node)) & set(self._idle_moves)):
            node = self._after(node, stops.pop())
        if node.state.turn == PLAYER or node.outcome.status is not Status.RUNNING:
            return ""
        plays = (reply for reply in solver.replies(node) if reply not in self._idle_moves)
        return next((reply for reply in plays if not solver.withstands(node, reply)), "")

    def _outlook(self, node: Node) -> Outlook:
        if node.outcome.status is not Status.RUNNING:
            return Outlook(1, 0)
        if node.key not in self._outlooks:
            self._outlooks[node.key] = self._own(node) if node.state.turn == PLAYER else self._rivals(node)
        return self._outlooks[node.key]

    def _own(self, node: Node) -> Outlook:
        solver = self._solver
        plays = solver.plays(node)[: 1 if self._lays_itself(node) else None]
        afters = {move: self._after(node, move) for move in plays}
        right = {move: self._outlook(after) for move, after in afters.items() if solver.wins(after)}
        moves = sorted(right, key=lambda move: right[move].moves_left)
        chance = sum(outlook.blind_chance for outlook in right.values()) / len(afters)
        return Outlook(chance, right[moves[0]].moves_left + 1, tuple(moves))

    def _rivals(self, node: Node) -> Outlook:
        solver = self._solver
        outlooks = {reply: self._outlook(self._after(node, reply)) for reply in solver.replies(node)}
        reply = min(outlooks, key=lambda move: (outlooks[move].blind_chance, -outlooks[move].moves_left))
        return Outlook(outlooks[reply].blind_chance, outlooks[reply].moves_left + 1, (reply,))
