"""Duels between the characters, the ratings that explain them, and how well those foretell other duels."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.ai.cast import CAST
from game.lab.arena_rounds import ArenaTable, Contest
from game.lab.arena_scores import standings
from game.rules.dice import Dice

MEAN_RATING = 1200
_TEN_TO_ONE = 400
_SEEDS = 2**31
_FITTING_STEPS = 2000
#: Rounds of a pair, by game and by how many of the two ask a network. That is what takes time.
_ROUNDS = {"elfer": (200, 80, 100), "vri": (400, 200, 200)}
_CHECK_ROUNDS = {"elfer": 200, "vri": 400}
#: Konrad's search takes a second for a round of Elfer Raus.
_SEARCH_ROUNDS, _SEARCH_CHECK_ROUNDS = 20, 50


class Duel(NamedTuple):
    first: str
    second: str
    rounds: int
    #: Of the rounds, won by the first.
    share: float


def play(contest: Contest) -> Duel:
    table = ArenaTable(contest, lambda *place: None)
    share = standings(contest, [table.play(index) for index in range(contest.rounds)])[0].share
    assert share is not None
    first, second = contest.entries
    return Duel(first, second, contest.rounds, share)


def all_pairs(game: str, seed: int) -> Iterator[Contest]:
    for pair in combinations(CAST, 2):
        networks = sum(CAST[name].bot in ("expert", "master") for name in pair)
        rounds = _SEARCH_ROUNDS if _searches(game, pair) else _ROUNDS[game][networks]
        yield Contest(game, pair, rounds, Dice("tournament", seed, *pair).below(_SEEDS))


def drawn_pairs(game: str, seed: int) -> Iterator[Contest]:
    """Each character against two others drawn by lot, on deals that no tournament has."""
    ring = Dice("check", game, seed).shuffled(CAST)
    for pair in zip(ring, (*ring[1:], ring[0]), strict=True):
        rounds = _SEARCH_CHECK_ROUNDS if _searches(game, pair) else _CHECK_ROUNDS[game]
        yield Contest(game, pair, rounds, _SEEDS + Dice("check", seed, *pair).below(_SEEDS))


def _searches(game: str, pair: Sequence[str]) -> bool:
    return game == "elfer" and not all(CAST[name].style(game) for name in pair)


def fit(duels: Sequence[Duel]) -> dict[str, int]:
    """The likeliest ratings, by Zermelo's iteration. Half a drawn round in each duel keeps them finite."""
    names = list(dict.fromkeys(name for duel in duels for name in duel[:2]))
    wins = np.zeros((len(names), len(names)))
    for duel in duels:
        first, second = names.index(duel.first), names.index(duel.second)
        wins[first, second] += duel.rounds * duel.share + 0.25
        wins[second, first] += duel.rounds * (1 - duel.share) + 0.25
    strength = np.ones(len(names))
    for _ in range(_FITTING_STEPS):
        strength = wins.sum(1) / ((wins + wins.T) / np.add.outer(strength, strength)).sum(1)
    ratings = _TEN_TO_ONE * np.log10(strength)
    ratings += MEAN_RATING - ratings.mean()
    return {name: round(rating) for name, rating in zip(names, ratings.tolist(), strict=True)}


def foretold(ratings: Mapping[str, int], duel: Duel) -> float:
    """The share that the first should win."""
    return 1 / (1 + 10 ** ((ratings[duel.second] - ratings[duel.first]) / _TEN_TO_ONE))
