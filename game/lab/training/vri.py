"""Actor-critic self-play for Vri Åtter.

The policy sees what a seat sees. The critic sees every hand, so it can tell a good move from a lucky one.
The expert's policy learns with leave to hoard. The master's starts from it and learns to do without.
"""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.network import Floats, Network
from game.ai.vri.arrays import DeckArrays, Flags, Ints, count, shares, spread
from game.ai.vri.beliefs import CLUES, Beliefs, clues, occasions
from game.ai.vri.brain import (
    DRAW_LIMIT,
    FILES,
    GOING_OUT,
    MASTER_FILES,
    Brain,
    hoarding,
    open_choices,
    win_chances,
)
from game.ai.vri.features import move_features, seat_features
from game.ai.vri.playouts import Moves, Playouts
from game.lab.training.optimiser import Adam, backward, policy_gradient
from game.lab.training.vri_field import SEATS, Habits, tables

BATCHES = 3410
# The rates fall in a line that would reach nought at this batch.
_HORIZON = 4200
_GAMES = 512
_HIDDEN = (64, 32)
# The longest games of a batch are cut off, and the critic says who was ahead.
_MOST_MOVES = 70
_STRAGGLERS = 40
_LEARNER_SHARE = 0.55
# How much of a position's worth comes from what followed, per move; the rest is the critic's word.
_TRACE = 0.8
_RATE = 0.003
_ENTROPY = (0.01, 0.002)
_CRITIC_SHARE = 0.4
_CLUES_EVERY = 8
_FAINTEST_CLUE = -4.0
#: More cards than a hand can hold.
NO_LIMIT = 1000

MASTER_BATCHES = 700
_MASTER_RATE = 0.0015
# Hoarding pays most in a duel, so most is to be unlearned there.
_MASTER_SEATS = (*SEATS, *[2] * 9)
# The chance to win that a draw by choice must gain, or the hand would hover at the limit.
_DRAW_PRICE = 0.008


class Learner:
    """Trains a network as if every feature had mean 0 and spread 1, and hands it out for raw features."""

    def __init__(self, examples: Floats, random: np.random.Generator) -> None:
        self._mean, self._spread = examples.mean(axis=0), examples.std(axis=0)[:, None] + np.float32(0.05)
        self._standard = Network.fresh((examples.shape[1], *_HIDDEN, 1), random)
        self._adam = Adam(self._standard.parameters)

    def start_from(self, network: Network) -> None:
        weights, biases = network
        start = (weights[0] * self._spread, *weights[1:], biases[0] + self._mean @ weights[0], *biases[1:])
        for values, given in zip(self._standard.parameters, start, strict=True):
            values[:] = given

    @property
    def network(self) -> Network:
        weights, biases = self._standard
        first = weights[0] / self._spread
        return Network((first, *weights[1:]), (biases[0] - self._mean @ first, *biases[1:]))

    def climb(self, gradients: Sequence[Floats], rate: float) -> None:
        first = (gradients[0] - np.outer(self._mean, gradients[len(_HIDDEN) + 1])) / self._spread
        self._adam.climb([first, *gradients[1:]], rate)


class _Step(NamedTuple):
    """One move in each running game."""

    games: Ints
    positions: Floats
    chances: Floats
    #: The learners' decisions: their games and seats, their moves' features, and the rows that they took.
    deciding: Ints
    seats: Ints
    options: Floats
    starts: Ints
    chosen: Ints
    #: What each decision is charged for laying nothing.
    prices: Floats


class Batch:
    """Games in which each seat is the policy or a player of habit."""

    def __init__(
        self,
        brain: Brain,
        deck: DeckArrays,
        seats: int,
        random: np.random.Generator,
        limit: int,
        price: float = 0,
    ) -> None:
        """The policy may draw by choice on up to `limit` cards, and is charged `price` each time."""
        self._brain, self._random, self._limit, self._price = brain, random, limit, np.float32(price)
        self._playouts = Playouts.dealt(deck, seats, _GAMES, random)
        self._beliefs = Beliefs.at_deal(self._playouts, brain.factors)
        self._habits = Habits(self._playouts, random)
        self._learns = random.random((_GAMES, seats)) < _LEARNER_SHARE
        self._steps: list[_Step] = []
        #: By clue, the cards that were held, and as many as the beliefs expected.
        self.tally = np.zeros((2, *CLUES))

    def play(self, tallied: bool, patience: int = 1) -> None:
        while (
            len(self._steps) < patience * _MOST_MOVES and len(games := self._playouts.running()) > _STRAGGLERS
        ):
            moves = self._decide(games)
            if tallied:
                self._count_clues(moves)
            self._beliefs.observe(self._playouts, moves)
            self._playouts.step(moves, self._random)

    def _decide(self, games: Ints) -> Moves:
        playouts = self._playouts
        moves = playouts.legal(games)
        learning = self._learns[moves.game, playouts.turn[moves.game]]
        scores = self._rivals_scores(moves, ~learning)
        goes_out = count(playouts.kept(moves)) == 0
        scores[learning] = goes_out[learning]
        barred = hoarding(playouts, moves, self._limit) & learning
        scores[barred] = -GOING_OUT
        rows = open_choices(moves, goes_out)
        rows = rows[learning[rows]]
        options = np.empty((0, len(self._brain.policy.weights[0])), np.float32)
        if len(rows):
            allowed = ~barred[rows]
            options = move_features(playouts, self._beliefs, moves.only(rows))[allowed]
            rows = rows[allowed]
            scores[rows] = self._brain.policy.scores(options) + self._random.gumbel(size=len(rows))
        choices = moves.only(rows)
        best, starts = moves.best(scores), choices.starts()
        deciding = choices.game[starts]
        chosen = rows.searchsorted(best[games.searchsorted(deciding)])
        positions = self._positions(games)
        chances = win_chances(self._brain.critic, positions, playouts.seats)
        prices = (choices.top[chosen] == playouts.deck.blank) * self._price
        seats = playouts.turn[deciding]
        self._steps.append(_Step(games, positions, chances, deciding, seats, options, starts, chosen, prices))
        return moves.only(best)

    def _rivals_scores(self, moves: Moves, theirs: Flags) -> Floats:
        """A score for every move. Only those that are `theirs` count."""
        return self._habits.scores(self._playouts, moves, self._random)

    def _positions(self, games: Ints) -> Floats:
        """What the critic sees."""
        return seat_features(self._playouts, games)

    def _count_clues(self, moves: Moves) -> None:
        playouts = self._playouts
        deck, games = playouts.deck, moves.game
        places, kept = clues(deck, occasions(playouts, games), moves), playouts.kept(moves)
        weights = self._beliefs.weights[games, playouts.turn[games]] * self._beliefs.factors.take(places)
        weights *= spread(~(deck.bit[moves.under] | deck.bit[moves.top]))
        expected = shares(weights) * count(kept)[:, None]
        for tally, cards in zip(self.tally, (spread(kept), expected), strict=True):
            tally += np.bincount(places.ravel(), cards.ravel(), tally.size).reshape(CLUES)

    def gradients(self, entropy: float) -> tuple[list[Floats], list[Floats]]:
        """For the policy and for the critic."""
        worth = self._playouts.wins()
        if len(cut_off := self._playouts.running()):
            worth[cut_off] = win_chances(self._brain.critic, self._positions(cut_off), self._playouts.seats)
        worth = shares(worth)
        advantages, positions, errors = [], [], []
        for step in reversed(self._steps):
            error = worth[step.games] - step.chances
            advantages.append(error[step.games.searchsorted(step.deciding), step.seats] - step.prices)
            sampled = self._random.random(len(error)) < _CRITIC_SHARE
            positions.append(step.positions[sampled.repeat(self._playouts.seats)])
            errors.append(error[sampled])
            worth[step.games] = step.chances + _TRACE * error
        steps = self._steps[::-1]
        offsets = np.cumsum([0, *(len(step.options) for step in steps[:-1])])
        policy = policy_gradient(
            self._brain.policy,
            np.concatenate([step.options for step in steps]),
            np.concatenate([step.starts + offset for step, offset in zip(steps, offsets, strict=True)]),
            np.concatenate([step.chosen + offset for step, offset in zip(steps, offsets, strict=True)]),
            np.concatenate(advantages),
            entropy,
        )
        slopes = np.concatenate(errors)
        activations = self._brain.critic.activations(np.concatenate(positions))
        return policy, backward(self._brain.critic, activations, slopes.reshape(-1, 1) / len(slopes))


def sample_features(random: np.random.Generator) -> tuple[Floats, Floats]:
    """Features of moves and of seats from a few games of habit, to learn their scales from."""
    options, positions = [], []
    for deck, seats in islice(tables(random), 12):
        playouts = Playouts.dealt(deck, seats, 32, random)
        beliefs = Beliefs.at_deal(playouts, np.ones(CLUES, np.float32).ravel())
        habits = Habits(playouts, random)
        for _ in range(_MOST_MOVES):
            if len(games := playouts.running()):
                moves = playouts.legal(games)
                options.append(move_features(playouts, beliefs, moves))
                positions.append(seat_features(playouts, games))
                moves = moves.only(moves.best(habits.scores(playouts, moves, random)))
                beliefs.observe(playouts, moves)
                playouts.step(moves, random)
    return np.concatenate(options), np.concatenate(positions)


def learn(seed: int, batches: int) -> Brain:
    random = np.random.default_rng(seed)
    policy, critic = (Learner(examples, random) for examples in sample_features(random))
    logs = np.zeros(CLUES, np.float32)
    clue_layer = Network((logs,), (np.zeros(CLUES[1], np.float32),))
    field = tqdm(islice(tables(random), batches), "Vri Åtter", batches, unit="batch", disable=None)
    for number, (deck, seats) in enumerate(field):
        to_go = 1 - number / _HORIZON
        batch = Batch(Brain(policy.network, critic.network, clue_layer), deck, seats, random, NO_LIMIT)
        batch.play(tallied=number % _CLUES_EVERY == 0)
        entropy = _ENTROPY[1] + (_ENTROPY[0] - _ENTROPY[1]) * to_go**2
        for learner, gradients in zip((policy, critic), batch.gradients(entropy), strict=True):
            learner.climb(gradients, _RATE * to_go)
        held, expected = batch.tally
        logs += 0.5 * to_go**2 * (held - expected) / (held + expected + 10)
        np.maximum(logs, _FAINTEST_CLUE, out=logs)
    return Brain(policy.network, critic.network, clue_layer)


def unlearn_hoarding(expert: Brain, seed: int, batches: int) -> Brain:
    """The critic learns on as well, so that search and review no longer count on a hoard to come."""
    random = np.random.default_rng((seed, 1))
    policy, critic = (Learner(examples, random) for examples in sample_features(random))
    policy.start_from(expert.policy)
    critic.start_from(expert.critic)
    field = tqdm(
        islice(tables(random, _MASTER_SEATS), batches), "Master", batches, unit="batch", disable=None
    )
    for number, (deck, seats) in enumerate(field):
        batch = Batch(
            Brain(policy.network, critic.network, expert.clues), deck, seats, random, DRAW_LIMIT, _DRAW_PRICE
        )
        batch.play(tallied=False)
        for learner, gradients in zip((policy, critic), batch.gradients(_ENTROPY[1]), strict=True):
            learner.climb(gradients, _MASTER_RATE * (1 - number / batches))
    return Brain(policy.network, critic.network, expert.clues)


def train(folder: Path, seed: int) -> None:
    _save(learn(seed, BATCHES), folder, FILES)
    # Read back, so that the master starts from the rounded weights that the expert plays by.
    expert = Brain(*(Network.load(folder / f"{name}.json") for name in FILES))
    _save(unlearn_hoarding(expert, seed, MASTER_BATCHES), folder, MASTER_FILES)


def _save(brain: Brain, folder: Path, files: Sequence[str]) -> None:
    for name, network in zip(files, brain, strict=True):
        network.save(folder / f"{name}.json")
