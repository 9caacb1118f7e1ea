"""A player's strength on the cast's scale, and the rivals who suit it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from game.ai.cast import CAST, Character

#: The lead that multiplies the odds by e, where 400 multiplies them by ten.
_SCALE = 400 / math.log(10)
_FIRST_DOUBT = 110.0
#: Added to the doubt with every match, so that the rating can follow a player who learns.
_DRIFT = 10.0
#: The cast's ratings come from thousands of rounds.
_NO_DOUBT = 1e-3


class Rating(NamedTuple):
    value: float
    #: Its standard deviation.
    doubt: float


def ladder(game: str) -> list[Character]:
    """The weakest first."""
    return sorted(CAST.values(), key=lambda character: character.rating(game))


def first_rating(game: str) -> Rating:
    """Low, since a child should not have to lose a way down. The doubt lets a good player climb fast."""
    return Rating(ladder(game)[1].rating(game), _FIRST_DOUBT)


def chance(rating: float, rival: float) -> float:
    """Of winning a two-seat round."""
    return 1 / (1 + math.exp((rival - rating) / _SCALE))


def after_match(rating: Rating, duels: Iterable[tuple[int, int]]) -> Rating:
    """Each duel is a rival's rating, and 1, 0 or -1 for ending ahead of them, level or behind."""
    value, doubt = rating.value, min(_FIRST_DOUBT, math.hypot(rating.doubt, _DRIFT))
    for theirs, lead in duels:
        # The model adds the doubt to the luck of the cards. Together they must make the cast's scale.
        luck = math.sqrt((_SCALE**2 - doubt**2) / 2)
        model = BradleyTerryFull(beta=luck, tau=0.0, gamma=lambda *_: 1.0)
        sides = [[model.rating(float(value), doubt)], [model.rating(float(theirs), _NO_DOUBT)]]
        (player,), _rival = model.rate(sides, ranks=[1.0, 1.0 + lead])
        value, doubt = player.mu, player.sigma
    return Rating(round(value, 2), round(doubt, 2))
