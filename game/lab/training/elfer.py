"""Trains each Elfer Raus policy with its outlook as critic, against itself and a field of styles.

The expert's policy comes first. The master's is a wider copy of it that goes on learning.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.elfer import outlook, policy, styles
from game.ai.elfer.playouts import fresh_tables, play_out
from game.ai.elfer.sides import SIDES, TRAITS, Array
from game.ai.elfer.tables import Choice, Tables
from game.ai.network import Network
from game.lab.training.optimiser import Adam, backward, policy_gradient
from game.rules.elfer.play import Elfer


class Term(NamedTuple):
    updates: int
    #: The share of rivals who lay all they can, as most people do.
    dumpers: float
    #: The share of the other rivals who are the policy itself.
    selves: float = 0.36


class Course(NamedTuple):
    name: str
    expert: Term
    master: Term
    #: Each update draws one of each.
    seats: tuple[int, ...]
    layouts: tuple[str, ...] = ("classic",)


COURSES = (
    Course("elfer-duel", Term(1020, 0.35), Term(1200, 0.2, 0.8), (2,)),
    Course("elfer-table", Term(3400, 0.72), Term(2400, 0.6), (3, 4, 4, 4, 4, 4, 5, 6)),
    Course("elfer-ends", Term(360, 0.4), Term(160, 0.3), (2, 2, 3, 4, 5, 6), ("outside-in", "junior")),
)
_EXPERT_LAYERS, _MASTER_LAYERS = (64, 24), (128, 48)
_EXPERT_RATE, _MASTER_RATE = 0.003, 0.0015
#: The expert's scores are scaled by this for the master, or it would be too sure to try anything else.
_DOUBT = 0.6
_DEALS = 1024
#: The policy learns from each batch in so many steps.
_STEPS = 4
#: The outlook is asked after each stretch of so many steps, and judges the decisions within it.
_STRETCH = (6, 12)
_LAMBDA = 0.7
#: Batches of aimless play that give each feature's mean and spread.
_TRIALS = 6
_LEAST_SPREAD = 0.3
_ENTROPY = 0.01
#: Against 1 for winning the round.
_POINT_COST = 0.001
_STARTS = ("11",) * 7 + ("10", "12", "chosen")
_AFTER_DRAWS = ("stop",) * 4 + ("continue",)
#: In proportion, the rivals who are neither dumpers nor the policy.
_FIELD = {"hasty": 5, "aimless": 4, "careful": 33, "wary": 10, "uneven": 6, "miser": 6}
_MIXED_TABLES = 0.2
#: Elsewhere the first seat is always the policy's.
_UNLEARNED_TABLES = 0.05


class _Pupil:
    """Learns on standardised features. The network that plays has that scaling folded in."""

    def __init__(self, sizes: tuple[int, ...], random: np.random.Generator) -> None:
        self.inner = Network.fresh(sizes, random)
        self.adam = Adam(self.inner.parameters)
        self._mean, self._scale = np.zeros((2, sizes[0]), np.float32)

    def calibrate(self, features: Array) -> None:
        self._mean, self._scale = features.mean(0), 1 / (features.std(0) + _LEAST_SPREAD)

    def adopt(self, narrower: Network) -> None:
        """Answers as that network does. The units that it lacks start out unheard."""
        weights, biases = map(list, narrower)
        biases[0] = biases[0] + self._mean @ weights[0]
        weights[0] = weights[0] / self._scale[:, None]
        for own, known in zip(self.inner.weights, weights, strict=True):
            inputs, units = known.shape
            own[:inputs, :units], own[inputs:, :units] = known, 0
        for own, known in zip(self.inner.biases, biases, strict=True):
            own[: len(known)] = known

    def standardise(self, features: Array) -> Array:
        features -= self._mean
        features *= self._scale
        return features

    @property
    def network(self) -> Network:
        weights, biases = self.inner
        first = weights[0] * self._scale[:, None]
        return Network(
            (first, *weights[1:]), (biases[0] - self._mean @ first, *(b.copy() for b in biases[1:]))
        )


def _shares(term: Term) -> list[float]:
    """By style."""
    selves = (1 - term.dumpers) * term.selves
    part = (1 - term.dumpers - selves) / sum(_FIELD.values())
    shares = {"learned": selves, "dumper": term.dumpers} | {name: part * n for name, n in _FIELD.items()}
    return [shares[name] for name in styles.STYLES]


class Batch:
    """Rounds played by sampling from the policy, with every decision and a snapshot of each stretch."""

    def __init__(self, tables: Tables, field: Array, network: Network, random: np.random.Generator) -> None:
        """`field` has the styles by table and seat."""
        self.tables, self._network, self._random = tables, network, random
        #: By table. Without these, self-play would drown the rest, as all of its players learn.
        self.weights = 1 / np.maximum((field == styles.LEARNED).sum(1, keepdims=True), 1) ** 0.5
        luck = random.integers(styles.LUCKS, size=tables.size)
        self._decisions: list[tuple[Array, ...]] = []
        #: At the start of each stretch: the live tables, their points and their outlook features.
        self.snapshots: list[tuple[Array, Array, Array]] = []
        while len(live := np.flatnonzero(tables.winner < 0)):
            points = tables.points.reshape(tables.size, -1)[live]
            self.snapshots.append((live, points, outlook.features(tables, live, field.ravel())))
            play_out(tables, field.ravel(), luck, int(random.integers(*_STRETCH)), self._explore)

    def _explore(self, tables: Tables, choice: Choice) -> Array:
        offered = policy.options(tables, choice)
        marks = policy.scores(self._network, offered)
        marks -= np.log(self._random.standard_exponential(marks.shape, np.float32) + 1e-20)
        decisions = policy.best(len(choice.games), offered.slots, marks)
        index = offered.slots // SIDES
        taken = np.zeros(marks.shape, bool)
        taken[offered.slots % SIDES == decisions[index] >> 1, decisions & 1] = True
        cards = np.bincount(index)
        # A lone card with nothing behind it leaves nothing to learn.
        free = ((cards > 1) | (TRAITS["run"].take(choice.rows.T).max(0) > 1)) & ~tables.must_stop(
            choice.games
        )
        rows = np.flatnonzero(free[index])
        places = (len(self.snapshots) - 1) * len(tables.counts) + choice.movers[free]
        self._decisions.append((offered.features.take(rows, 0), taken.take(rows, 0), cards[free], places))
        return decisions

    def decisions(self) -> list[Array]:
        """By card, its features and the output taken; by decision, its cards and its stretch and player."""
        return [np.concatenate(column) for column in zip(*self._decisions, strict=True)]


def _in_field(course: Course, term: Term, network: Network, random: np.random.Generator) -> Batch:
    choices = {"layout": course.layouts, "start": _STARTS, "after_draw": _AFTER_DRAWS}
    options = {key: str(random.choice(values)) for key, values in choices.items()}
    tables = fresh_tables(Elfer(int(random.choice(course.seats)), options), _DEALS, random)
    field = random.choice(len(styles.STYLES), (_DEALS, tables.seats), p=_shares(term))
    field = np.where(random.random((_DEALS, 1)) < _MIXED_TABLES, field, field[:, :1])
    field[random.random(_DEALS) > _UNLEARNED_TABLES, 0] = styles.LEARNED
    return Batch(tables, field, network, random)


def _worth(chances: Array, points: Array) -> Array:
    worth: Array = chances - _POINT_COST * (points - points.mean(1, keepdims=True))
    return worth


def _criticise(critic: _Pupil, batch: Batch, rate: float) -> Array:
    """Teaches the critic by TD(λ). Returns, by stretch and player, how far the result beat its guess."""
    seats = batch.tables.seats
    final = batch.tables.points.reshape(-1, seats).astype(np.float32)
    chances, points = (final == 0).astype(np.float32), final
    advantages = np.zeros((len(batch.snapshots), *final.shape), np.float32)
    total = [np.zeros_like(values) for values in critic.inner.parameters]
    for stretch, (live, held, features) in reversed(list(enumerate(batch.snapshots))):
        layers = critic.inner.activations(critic.standardise(features.reshape(-1, outlook.FEATURES)))
        seen = outlook.read(layers[-1].reshape(seats, -1, 2), held)
        won, lost = chances[live], points[live]
        advantages[stretch, live] = _worth(won, lost) - _worth(seen.chances, (1 - seen.chances) * seen.losses)
        errors = [won - seen.chances, (lost - (1 - won) * seen.losses) / (held + outlook.POINTS_IN_RESERVE)]
        slopes: Array = np.stack(errors, axis=2, dtype=np.float32).swapaxes(0, 1).reshape(-1, 2)
        slopes /= batch.tables.size
        for gradient, part in zip(total, backward(critic.inner, layers, slopes), strict=True):
            gradient += part
        chances[live] = _LAMBDA * won + (1 - _LAMBDA) * seen.chances
        points[live] = _LAMBDA * lost + (1 - _LAMBDA) * (1 - seen.chances) * seen.losses
    critic.adam.climb(total, rate)
    weighed: Array = (advantages * batch.weights).astype(np.float32)
    return weighed.ravel()


def _improve(actor: _Pupil, batch: Batch, advantages: Array, rate: float, entropy: float) -> None:
    """A step for each share of the tables."""
    features, taken, cards, places = batch.decisions()
    shares = places // batch.tables.seats % _STEPS
    for share in range(_STEPS):
        picked = shares == share
        rows, sizes = np.flatnonzero(picked.repeat(cards)), cards[picked]
        gradients = policy_gradient(
            actor.inner,
            actor.standardise(features.take(rows, 0).astype(np.float32)),
            2 * (sizes.cumsum() - sizes),
            np.flatnonzero(taken.take(rows, 0)),
            advantages[places[picked]],
            entropy,
        )
        actor.adam.climb(gradients, rate)


def learn(
    name: str,
    play: Callable[[Network, np.random.Generator], Batch],
    updates: int,
    seed: int,
    earlier: tuple[Network, Network] | None,
) -> tuple[Network, Network]:
    """A policy and its outlook: of the expert's size, or of the master's if given a pair to start from."""
    layers, rate = (_MASTER_LAYERS, _MASTER_RATE) if earlier else (_EXPERT_LAYERS, _EXPERT_RATE)
    random = np.random.default_rng([seed, *name.encode()])
    actor = _Pupil((policy.FEATURES, *layers, 2), random)
    critic = _Pupil((outlook.FEATURES, *layers, 2), random)
    actor.inner.biases[-1][1] = -1
    trials = [play(earlier[0] if earlier else actor.network, random) for _ in range(_TRIALS)]
    actor.calibrate(np.concatenate([batch.decisions()[0][::16] for batch in trials], dtype=np.float32))
    critic.calibrate(np.concatenate([rows[0, ::8] for batch in trials for *_, rows in batch.snapshots]))
    del trials
    if earlier:
        actor.adopt(earlier[0])
        critic.adopt(earlier[1])
        for last in (actor.inner.weights[-1], actor.inner.biases[-1]):
            last *= _DOUBT
    for update in tqdm(range(updates), name, unit="batch", disable=None):
        remaining = 1 - update / updates
        batch = play(actor.network, random)
        advantages = _criticise(critic, batch, rate * remaining)
        _improve(actor, batch, advantages, rate * remaining, _ENTROPY * remaining**3)
    return actor.network, critic.network


def _take(course: Course, out: Path, seed: int) -> None:
    expert, master, judge = (out / f"{course.name}{part}.json" for part in ("", "-master", "-outlook"))
    actor, critic = learn(
        course.name, partial(_in_field, course, course.expert), course.expert.updates, seed, None
    )
    actor.save(expert)
    critic.save(judge)
    # The master starts from the weights as saved, which are rounded.
    earlier, play = (Network.load(expert), Network.load(judge)), partial(_in_field, course, course.master)
    actor, critic = learn(master.stem, play, course.master.updates, seed, earlier)
    actor.save(master)
    critic.save(judge)


def train(out: Path, seed: int) -> None:
    """The longest course takes one core, and the others share the second."""
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(_take, out=out, seed=seed), COURSES))
