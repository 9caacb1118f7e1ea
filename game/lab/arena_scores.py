"""What a contest's rounds add up to."""

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.lab.arena_rounds import Contest, PlayedRound

_Z = statistics.NormalDist().inv_cdf(0.975)


class Timing(NamedTuple):
    mean: float
    median: float
    max: float


class Standing(NamedTuple):
    """One entry's figures. Abandoned rounds count in the times only. None stands for "no data"."""

    name: str
    #: A shared win is split evenly.
    wins: float
    share: float | None
    interval: tuple[float, float] | None
    mean_points: float | None
    decisions: int
    ms_per_move: Timing | None


def standings(contest: Contest, outcomes: Sequence[PlayedRound]) -> list[Standing]:
    return [_standing(contest, outcomes, entry) for entry in range(len(contest.entries))]


def _standing(contest: Contest, outcomes: Sequence[PlayedRound], entry: int) -> Standing:
    wins_by_deal: defaultdict[int, list[float]] = defaultdict(list)
    points = []
    for index, result, _, _ in outcomes:
        if result is not None:
            seat = contest.seat_of(index, entry)
            wins_by_deal[contest.deal_of(index)].append((seat in result.winners) / len(result.winners))
            points.append(result.scores[seat])
    # fsum is exact, so the order in which the rounds arrived changes no digit.
    wins = math.fsum(win for deal in wins_by_deal.values() for win in deal)
    times = [seconds * 1000 for outcome in outcomes for seconds in outcome.seconds[entry]]
    return Standing(
        contest.entries[entry],
        wins,
        wins / len(points) if points else None,
        share_interval(list(wins_by_deal.values())) if points else None,
        statistics.fmean(points) if points else None,
        len(times),
        Timing(statistics.fmean(times), statistics.median(times), max(times)) if times else None,
    )


def share_interval(wins_by_deal: Sequence[Sequence[float]]) -> tuple[float, float]:
    """A 95 % interval for the share of rounds won.

    Rounds with the same cards are not independent, so the deal is the unit of sampling. As in the
    Agresti–Coull interval, about two deals won outright and two lost are added, which keeps it honest for
    short runs and for shares near 0 and 1.
    """
    size = max(map(len, wins_by_deal))
    deals = [(math.fsum(wins) / size, len(wins) / size) for wins in wins_by_deal]
    added = _Z**2 / 2
    count = math.fsum(weight for _, weight in deals) + 2 * added
    centre = (math.fsum(won for won, _ in deals) + added) / count
    squares = math.fsum((won - centre * weight) ** 2 for won, weight in deals)
    margin = _Z * math.sqrt(squares + added * (centre**2 + (1 - centre) ** 2)) / count
    return max(0.0, centre - margin), min(1.0, centre + margin)
