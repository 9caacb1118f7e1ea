"""What one pupil or several find hard, ranked by the evidence."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple, TypeVar

from game.match.coach.progress import Conversion, Log, Period, Tally, by_conversion, by_operation, total
from game.rules.vri.pairs import OPERATIONS

T = TypeVar("T")

#: A conversion, or the sign of an operation.
Topic = Conversion | str

#: Days of play, not of the calendar, so that a holiday forgets nothing.
RECENT_DAYS = 10
_MOST_WEAK_CONVERSIONS = 3


class WeakSpot(NamedTuple):
    topic: Topic
    #: Of everyone who has met the topic.
    tally: Tally


def recent(days: Mapping[date, T]) -> dict[date, T]:
    return {day: days[day] for day in sorted(days)[-RECENT_DAYS:]}


def tallies(log: Log) -> dict[Topic, Tally]:
    """Over the latest days of play. A single card is no operation: its topic is its conversion."""
    log = recent(log)
    signs = {sign: series for sign, series in by_operation(log, Period.DAY).items() if sign in OPERATIONS}
    return {topic: total(series) for topic, series in (by_conversion(log, Period.DAY) | signs).items()}


def weak_spots(logs: Iterable[Log]) -> list[WeakSpot]:
    """The weakest first, with each pupil weighing the same. A topic with no error is none."""
    return ranked_spots(map(tallies, logs))


def ranked_spots(pupils: Iterable[Mapping[Topic, Tally]]) -> list[WeakSpot]:
    found: dict[Topic, list[Tally]] = defaultdict(list)
    for pupil in pupils:
        for topic, tally in pupil.items():
            found[topic].append(tally)
    ranked = sorted(found, key=lambda topic: -sum(tally.weakness for tally in found[topic]))
    spots = (WeakSpot(topic, Tally.summed(found[topic])) for topic in ranked)
    return [spot for spot in spots if spot.tally.errors]


def weakest_conversions(log: Log) -> list[tuple[Conversion, Tally]]:
    """The few for which there is enough evidence."""
    weak = [
        (topic, tally)
        for topic, tally in weak_spots([log])
        if isinstance(topic, Conversion) and not tally.is_thin
    ]
    return weak[:_MOST_WEAK_CONVERSIONS]
