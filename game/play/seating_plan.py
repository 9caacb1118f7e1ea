"""Who sits with whom in a lesson."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from random import Random

from game.match.coach.progress import Grade
from game.storage.lessons import TABLE_SIZES, Grouping, Plan
from game.storage.players.coach_log import read_log
from game.storage.profiles import Profiles


def table_sizes(count: int, plan: Plan) -> list[int]:
    """As even as can be. The odd one out of pairs makes a three, unless all must be dealt the same."""
    tables = math.ceil(count / plan.size)
    if plan.size == TABLE_SIZES[0] and not plan.same_deal and count > 1:
        tables = count // plan.size
    return [count // tables + (number < count % tables) for number in range(tables)]


def grouped(pupils: Sequence[str], plan: Plan, profiles: Profiles, chance: Random) -> list[tuple[str, ...]]:
    """The tables come in no order, so that a table's number tells nobody's level."""
    queue = chance.sample(pupils, len(pupils))
    if plan.grouping is Grouping.LEVEL:
        queue.sort(key=lambda pupil: _level(profiles, pupil))
    waiting = iter(queue)
    tables = [tuple(islice(waiting, size)) for size in table_sizes(len(queue), plan)]
    return chance.sample(tables, len(tables))


def _level(profiles: Profiles, pupil: str) -> Fraction:
    """The share that was right without help, drawn towards a half while there is little to go by."""
    days = read_log(profiles, pupil).values()
    right = sum(times for day in days for exercise, times in day.items() if exercise.outcome is Grade.RIGHT)
    return Fraction(right + 1, sum(sum(day.values()) for day in days) + 2)
