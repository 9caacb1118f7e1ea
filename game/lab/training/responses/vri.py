"""A response in Vri Åtter: a shipped policy learns on against the target's policy alone."""

from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.network import Floats, Network
from game.ai.vri.arrays import DeckArrays, Flags, Ints, arrays_for, shares
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.brain import Brain, shipped_brain
from game.ai.vri.playouts import Moves, Playouts
from game.ai.vri.position import options_of, position_of
from game.ai.vri.proof import sure_wins
from game.ai.vri.seat import idle_move, is_endless
from game.lab.training.vri import Batch, Learner, sample_features
from game.match.shipped_decks import shipped_deck
from game.rules.game import Move, View
from game.rules.vri.play import Vri

_RATE = 0.0015
_ENTROPY = 0.002
#: The share of the batches in which only the critic learns. It starts out with no faith in a hoard.
_WARM_UP = 0.1
#: A hoarder's rounds are long, so they are cut off this many times later than in self-play.
_PATIENCE = 2
_MOST_MOVES = 1000


def _deck() -> DeckArrays:
    return arrays_for(Vri(2, {}, shipped_deck("blue")).tables)


def _with_sides(positions: Floats) -> Floats:
    """The two seats play differently, so the critic is told which is which."""
    return np.column_stack((positions, np.arange(len(positions), dtype=np.float32) % 2))


class _Duels(Batch):
    """The learner has the first seat. Who begins is drawn by lot."""

    def __init__(
        self, learner: "Response", critic: Network, rival: "Response", random: np.random.Generator
    ) -> None:
        brain = Brain(learner.network, critic, shipped_brain().clues)
        super().__init__(brain, _deck(), 2, random, learner.limit)
        self._learns[:], self._rival = (True, False), rival

    def _rivals_scores(self, moves: Moves, theirs: Flags) -> Floats:
        return self._rival.scores(self._playouts, self._beliefs, moves, theirs)

    def _positions(self, games: Ints) -> Floats:
        return _with_sides(super()._positions(games))


class Response(NamedTuple):
    network: Network
    #: It may draw by choice on a hand of up to so many cards.
    limit: int

    def scores(self, playouts: Playouts, beliefs: Beliefs, moves: Moves, own: Flags) -> Floats:
        """Nought for the moves that are not its own."""
        scores = np.zeros(len(own), np.float32)
        brain = shipped_brain()._replace(policy=self.network)
        if own.any():
            scores[own] = brain.scores(playouts, beliefs, moves.only(own), self.limit)
        return scores

    def trained(self, rival: "Response", batches: int, seed: int) -> "Response":
        random = np.random.default_rng((seed, 2))
        options, positions = sample_features(random)
        policy, critic = Learner(options, random), Learner(_with_sides(positions), random)
        policy.start_from(self.network)
        (first, *later), biases = shipped_brain().critic
        critic.start_from(Network((np.pad(first, ((0, 1), (0, 0))), *later), biases))
        for number in tqdm(range(batches), "Response", unit="batch", disable=None):
            batch = _Duels(self._replace(network=policy.network), critic.network, rival, random)
            batch.play(tallied=False, patience=_PATIENCE)
            for_policy, for_critic = batch.gradients(_ENTROPY)
            rate = _RATE * (1 - number / batches)
            critic.climb(for_critic, 2 * rate)
            if number >= _WARM_UP * batches:
                policy.climb(for_policy, rate)
        return self._replace(network=policy.network)

    def wins(self, rival: "Response", rounds: int, seed: int) -> Floats:
        """For each of so many new deals, this policy's share of the win. Neither searches."""
        random = np.random.default_rng(seed)
        playouts = Playouts.dealt(_deck(), 2, rounds, random)
        beliefs = Beliefs.at_deal(playouts, shipped_brain().factors)
        for _ in range(_MOST_MOVES):
            if not len(running := playouts.running()):
                break
            moves = playouts.legal(running)
            first = playouts.turn[moves.game] == 0
            scores = self.scores(playouts, beliefs, moves, first) + rival.scores(
                playouts, beliefs, moves, ~first
            )
            moves = moves.only(moves.best(scores))
            beliefs.observe(playouts, moves)
            playouts.step(moves, random)
        return shares(playouts.wins())[:, 0]

    def choose(self, view: View, seed: int) -> Move:
        """At a real table it has the proof of sure wins too."""
        if wins := sure_wins(view):
            return wins[0]
        if len(view.legal) == 1 or is_endless(view):
            return idle_move(view)
        playouts, beliefs, *_ = position_of(view, shipped_brain().factors)
        names, moves = options_of(view, playouts)
        return names[self.scores(playouts, beliefs, moves, np.ones(len(names), bool)).argmax()]
