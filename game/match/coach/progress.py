"""A pupil's attempts, counted by day, and what they say about conversions and operations."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeVar

from game.match.coach.notation import Notation, notation_of
from game.rules.vri.cards import MathsCard

K = TypeVar("K")

#: The operation of a single card laid for its value.
SAME_VALUE = "="
#: Fewer attempts than this say nothing about a weakness.
LEAST_EVIDENCE = 5


class Grade(StrEnum):
    RIGHT = "right"
    #: Right, in a turn that counts as helped.
    HELPED = "helped"
    WRONG = "wrong"
    #: A match was in the hand, and the pupil drew or passed instead.
    MISSED = "missed"


class Conversion(NamedTuple):
    """From the notation of a card that was played to that of the target."""

    source: Notation
    target: Notation


class Task(NamedTuple):
    #: The notations of the cards played, each once and sorted. Empty if only the sign or order was wrong.
    sources: tuple[Notation, ...]
    target: Notation
    #: A sign or SAME_VALUE. Empty for a wrong pair whose operation was not stated.
    operation: str

    @classmethod
    def of(cls, cards: Iterable[MathsCard], target: MathsCard, operation: str) -> "Task":
        sources = {notation_of(card.face) for card in cards}
        return cls(tuple(sorted(sources)), notation_of(target.face), operation)

    @property
    def conversions(self) -> list[Conversion]:
        return [Conversion(source, self.target) for source in self.sources if source is not self.target]


class Exercise(NamedTuple):
    task: Task
    outcome: Grade


Log = Mapping[date, Counter[Exercise]]


class Tally(NamedTuple):
    right: int
    helped: int
    wrong: int
    missed: int = 0

    @classmethod
    def of(cls, outcomes: Counter[Grade]) -> "Tally":
        return cls(*(outcomes[outcome] for outcome in Grade))

    @classmethod
    def summed(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(cls(0, 0, 0), *tallies, strict=True)))

    @property
    def attempts(self) -> int:
        return sum(self)

    @property
    def accuracy(self) -> Fraction:
        """The share of attempts that were right without help."""
        return Fraction(self.right, self.attempts)

    @property
    def errors(self) -> int:
        return self.wrong + self.missed

    @property
    def is_thin(self) -> bool:
        return self.attempts < LEAST_EVIDENCE

    @property
    def weakness(self) -> Fraction:
        """The share of errors, as if a few right answers had come first: one slip proves little.

        Help is no error, since a seat may be given it unasked.
        """
        return Fraction(self.errors, self.attempts + LEAST_EVIDENCE)


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start(self, day: date) -> date:
        return day - timedelta({Period.DAY: 0, Period.WEEK: day.weekday(), Period.MONTH: day.day - 1}[self])


#: Each period's first day and its tally, oldest first. A period with no attempt is left out.
Series = tuple[tuple[date, Tally], ...]


def by_conversion(log: Log, period: Period) -> dict[Conversion, Series]:
    """A pair in two notations counts towards both."""
    return _series(log, period, lambda task: task.conversions)


def by_operation(log: Log, period: Period) -> dict[str, Series]:
    """The key "" holds the wrong pairs for which no operation was stated."""
    return _series(log, period, lambda task: [task.operation])


def _series(log: Log, period: Period, topics: Callable[[Task], Iterable[K]]) -> dict[K, Series]:
    counts: dict[K, dict[date, Counter[Grade]]] = defaultdict(lambda: defaultdict(Counter))
    for day in sorted(log):
        for (task, outcome), times in log[day].items():
            for topic in topics(task):
                counts[topic][period.start(day)][outcome] += times
    return {
        topic: tuple((start, Tally.of(outcomes)) for start, outcomes in counts[topic].items())
        for topic in sorted(counts, key=str)
    }


def total(series: Series) -> Tally:
    return Tally.summed(tally for _, tally in series)
