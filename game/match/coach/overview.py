"""A class at a glance: where each pupil stands, what to teach next, and who makes which slip."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from game.match.coach.progress import Grade, Log, Tally
from game.match.coach.slips import SlipKind
from game.match.coach.weak_spots import Topic, ranked_spots, recent, tallies

#: The share that is right without help, and the share of errors.
_SECURE, _WEAK = Fraction(4, 5), Fraction(2, 5)
_LEAST_FOR_A_CLASS = 20


class Standing(StrEnum):
    WEAK = auto()
    UNSURE = auto()
    SECURE = auto()
    #: Too few attempts to tell.
    THIN = auto()


def standing(tally: Tally) -> Standing:
    if tally.is_thin:
        return Standing.THIN
    if tally.errors >= _WEAK * tally.attempts:
        return Standing.WEAK
    return Standing.SECURE if tally.accuracy >= _SECURE else Standing.UNSURE


class Pupil(NamedTuple):
    id: str
    name: str
    log: Log
    #: These three cover the latest days of play. A topic that was not met is left out.
    overall: Tally
    topics: Mapping[Topic, Tally]
    slips: Counter[SlipKind]

    @classmethod
    def of(cls, id: str, name: str, log: Log, slips: Mapping[date, Counter[SlipKind]]) -> "Pupil":
        days = recent(log)
        outcomes: Counter[Grade] = Counter()
        for day in days.values():
            for exercise, times in day.items():
                outcomes[exercise.outcome] += times
        made = sum((slips[day] for day in days if day in slips), Counter[SlipKind]())
        return cls(id, name, log, Tally.of(outcomes), tallies(log), made)


class ClassTopic(NamedTuple):
    topic: Topic
    tally: Tally
    #: The weakest first.
    needing_help: tuple[Pupil, ...]
    #: How many have made enough attempts to be judged.
    judged: int

    @property
    def is_known(self) -> bool:
        """A few attempts each from many pupils tell something about the class, if nothing about them."""
        return self.judged > 0 or self.tally.attempts >= _LEAST_FOR_A_CLASS


class ClassSlip(NamedTuple):
    kind: SlipKind
    #: Those who make it most first.
    pupils: tuple[Pupil, ...]


def class_topics(pupils: Sequence[Pupil]) -> list[ClassTopic]:
    """Every topic that was met, the weakest first."""
    weak = [spot.topic for spot in ranked_spots(pupil.topics for pupil in pupils)]
    met = sorted({topic for pupil in pupils for topic in pupil.topics}, key=str)
    return [_class_topic(topic, pupils) for topic in dict.fromkeys((*weak, *met))]


def _class_topic(topic: Topic, pupils: Sequence[Pupil]) -> ClassTopic:
    met = sorted(
        (each for each in pupils if topic in each.topics), key=lambda each: -each.topics[topic].weakness
    )
    return ClassTopic(
        topic,
        Tally.summed(pupil.topics[topic] for pupil in met),
        tuple(pupil for pupil in met if standing(pupil.topics[topic]) is Standing.WEAK),
        sum(not pupil.topics[topic].is_thin for pupil in met),
    )


def to_teach(topics: Sequence[ClassTopic]) -> list[ClassTopic]:
    """Those in which the class as a whole, or one of its pupils, is known not to be secure."""
    return [
        each
        for each in topics
        if each.needing_help or (each.is_known and each.tally.errors > (1 - _SECURE) * each.tally.attempts)
    ]


def weak_overall(pupils: Sequence[Pupil]) -> list[Pupil]:
    """The weakest first. One lesson seldom gives a pupil enough attempts at any single topic."""
    weak = (pupil for pupil in pupils if standing(pupil.overall) is Standing.WEAK)
    return sorted(weak, key=lambda pupil: -pupil.overall.weakness)


def class_slips(pupils: Sequence[Pupil]) -> list[ClassSlip]:
    """The one that most pupils make first."""

    def makers(kind: SlipKind) -> tuple[Pupil, ...]:
        return tuple(
            sorted((each for each in pupils if each.slips[kind]), key=lambda each: -each.slips[kind])
        )

    slips = (ClassSlip(kind, makers(kind)) for kind in SlipKind)
    return sorted((slip for slip in slips if slip.pupils), key=lambda slip: -len(slip.pupils))
