"""A response in Elfer Raus: a copy of the target's network learns on against that network alone."""

from functools import partial
from typing import NamedTuple

import numpy as np

from game.ai.elfer import outlook, policy, styles
from game.ai.elfer.expert import plans
from game.ai.elfer.playouts import TO_THE_END, Decider, fresh_tables, play_out
from game.ai.elfer.sides import Array
from game.ai.elfer.solver import winning_moves
from game.ai.elfer.tables import Choice, Tables
from game.ai.network import Network
from game.lab.training.elfer import Batch, learn
from game.rules.elfer.play import Elfer
from game.rules.game import Move, View

_RULES = Elfer(2, {})
_DEALS = 1024


def _by_seat(first: Decider, second: Decider, tables: Tables, choice: Choice) -> Array:
    decisions = np.zeros(len(choice.games), np.intp)
    for seat, decide in enumerate((first, second)):
        if len(picked := np.flatnonzero(tables.turn[choice.games] == seat)):
            decisions[picked] = decide(tables, choice.only(picked))
    return decisions


class _Duels(Batch):
    """The learner has the first seat. The cards decide who opens."""

    def __init__(self, rival: Network, network: Network, random: np.random.Generator) -> None:
        self._rival = partial(policy.decide, rival)
        field = np.full((_DEALS, 2), styles.LEARNED)
        super().__init__(fresh_tables(_RULES, _DEALS, random), field, network, random)

    def _explore(self, tables: Tables, choice: Choice) -> Array:
        return _by_seat(super()._explore, self._rival, tables, choice)


class Response(NamedTuple):
    network: Network

    def trained(self, rival: "Response", batches: int, seed: int) -> "Response":
        start = self.network, outlook.network_for(_RULES)
        return Response(learn("Response", partial(_Duels, rival.network), batches, seed, start)[0])

    def wins(self, rival: "Response", rounds: int, seed: int) -> Array:
        """For each of so many new deals, whether this network beats the other. Neither searches."""
        tables = fresh_tables(_RULES, rounds, np.random.default_rng(seed))
        decide = partial(
            _by_seat, partial(policy.decide, self.network), partial(policy.decide, rival.network)
        )
        play_out(tables, np.full(2 * rounds, styles.LEARNED), np.zeros(rounds, np.intp), TO_THE_END, decide)
        won: Array = tables.winner == 0
        return won

    def choose(self, view: View, seed: int) -> Move:
        """At a real table it has the solver too."""
        if len(view.legal) == 1:
            return view.legal[0]
        winning = winning_moves(view) or view.legal
        return next(plan.move for plan in plans(view, self.network) if plan.move in winning)
