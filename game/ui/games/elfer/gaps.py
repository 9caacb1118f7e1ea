"""Which cards of a hand are stuck, and behind what. It needs only that hand and the table."""

from collections.abc import Mapping
from functools import lru_cache

from game.rules.elfer.cards import colour_of, number_of, span
from game.rules.game import Card


@lru_cache(maxsize=2)
def awaited(hand: tuple[Card, ...], fitting: tuple[Card, ...]) -> Mapping[Card, Card]:
    """For each card that the hand cannot reach by itself, the first one that it lacks on the shortest way."""
    stuck = {}
    for card in hand:
        colour = colour_of(card)
        # Beyond the nearest place on either side, a way would cross cards that have been laid.
        starts = [number_of(start) for start in fitting if colour_of(start) == colour]
        below = max((start for start in starts if start <= number_of(card)), default=0)
        above = min((start for start in starts if start >= number_of(card)), default=0)
        ways = [span(colour, start, number_of(card)) for start in (below, above) if start]
        lacking = min(([step for step in way if step not in hand] for way in ways), key=len, default=[])
        if lacking:
            stuck[card] = lacking[0]
    return stuck
