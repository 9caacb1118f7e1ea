"""A profile's attempts at the maths, kept as one short line for each day of play.

A line such as `dp+f:3,0,1 p=d:2,1,0` says: a decimal and a percentage were added to make a fraction,
three times right, never with help and once wrong; and a percentage was laid on a decimal three times.
An entry that begins with its sign, such as `−f:0,0,1`, counts towards the operation alone.

Missed matches (`p=d:2`) and named slips (`wrong-sign:1`) have lines under keys of their own, which an
older game passes over and keeps.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import TypeVar

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Log, Task
from game.match.coach.slips import SlipKind
from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Schema
from game.storage.profiles import Profiles

K = TypeVar("K")

_LETTERS = {
    Notation.FRACTION: "f",
    Notation.DECIMAL: "d",
    Notation.PERCENT: "p",
    Notation.PER_MILLE: "m",
    Notation.PICTURE: "i",
}
_NOTATIONS = {letter: notation for notation, letter in _LETTERS.items()}
_UNSTATED = "?"
_TASK = r"([fdpmi]{0,2})([=+−×÷?])([fdpmi])"
_COUNT = r"([0-9]{1,9})"
_TRIED = (Grade.RIGHT, Grade.HELPED, Grade.WRONG)
_MISSED = (Grade.MISSED,)
_SLIP = re.compile(rf"([a-z-]+):{_COUNT}")


@dataclass(frozen=True, slots=True)
class _Days:
    days: Mapping[str, str] = field(default_factory=dict)
    missed: Mapping[str, str] = field(default_factory=dict)
    slips: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for lines, read in ((self.days, _read_tried), (self.missed, _read_missed), (self.slips, _read_slips)):
            for day, line in lines.items():
                _date_of(day)
                read(line)


def _counted_together(found: _Days, base: _Days, kept: _Days) -> _Days:
    def merged(
        part: Callable[[_Days], Mapping[str, str]],
        read: Callable[[str], Counter[K]],
        write: Callable[[Counter[K]], str],
    ) -> dict[str, str]:
        days, before = dict(part(found)), part(base)
        for day, line in part(kept).items():
            # An equal line was saved after all, by a run killed before it could clear the temp folder.
            if line not in (before.get(day), days.get(day)):
                days[day] = write(read(days.get(day, "")) + (read(line) - read(before.get(day, ""))))
        return days

    return _Days(
        merged(lambda log: log.days, _read_tried, lambda counts: _line(counts, _TRIED)),
        merged(lambda log: log.missed, _read_missed, lambda counts: _line(counts, _MISSED)),
        merged(lambda log: log.slips, _read_slips, _slips_line),
    )


_COACH_LOG = Schema("coach", _Days, merge=_counted_together)


def log_exercise(
    profiles: Profiles, profile_id: str, day: date, exercise: Exercise, slip: SlipKind | None = None
) -> None:
    """`slip` is the one that the coach named. Does nothing for a guest's seat or an erased profile."""
    key, one = day.isoformat(), Counter([exercise])

    def added(log: _Days) -> _Days:
        if slip:
            slips = _read_slips(log.slips.get(key, "")) + Counter([slip.value])
            log = replace(log, slips={**log.slips, key: _slips_line(slips)})
        if exercise.outcome is Grade.MISSED:
            line = _line(_read_missed(log.missed.get(key, "")) + one, _MISSED)
            return replace(log, missed={**log.missed, key: line})
        return replace(log, days={**log.days, key: _line(_read_tried(log.days.get(key, "")) + one, _TRIED)})

    if profiles.get(profile_id):
        profiles.document(profile_id, _COACH_LOG).change(added)


def read_log(profiles: Profiles, profile_id: str) -> Log:
    """Empty for a guest's seat or an erased profile."""
    log = _stored(profiles, profile_id)
    return {
        _date_of(day): _read_tried(log.days.get(day, "")) + _read_missed(log.missed.get(day, ""))
        for day in {**log.days, **log.missed}
    }


def read_slips(profiles: Profiles, profile_id: str) -> dict[date, Counter[SlipKind]]:
    """A kind that only a newer game knows is left out."""
    return {
        _date_of(day): +Counter({kind: _read_slips(line)[kind] for kind in SlipKind})
        for day, line in _stored(profiles, profile_id).slips.items()
    }


def _stored(profiles: Profiles, profile_id: str) -> _Days:
    if not profiles.get(profile_id):
        return _Days()
    document = profiles.document(profile_id, _COACH_LOG)
    document.refresh()
    return document.value


def _date_of(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date such as 2027-03-15") from None


def _read_tried(line: str) -> Counter[Exercise]:
    return _read_line(line, _TRIED)


def _read_missed(line: str) -> Counter[Exercise]:
    return _read_line(line, _MISSED)


# Every line is checked at every change, which must stay cheap after years of play.
@lru_cache(maxsize=8192)
def _read_line(line: str, outcomes: tuple[Grade, ...]) -> Counter[Exercise]:
    counts: Counter[Exercise] = Counter()
    for entry in line.split():
        if not (match := re.fullmatch(f"{_TASK}:{','.join([_COUNT] * len(outcomes))}", entry)):
            example = ",".join("301"[: len(outcomes)])
            raise BadInput(f"{quoted(entry)} is not a count of attempts such as dp+f:{example}")
        sources, operation, target, *times = match.groups()
        task = Task(
            tuple(map(_NOTATIONS.__getitem__, sources)), _NOTATIONS[target], operation.strip(_UNSTATED)
        )
        counts.update(
            {Exercise(task, outcome): int(count) for outcome, count in zip(outcomes, times, strict=True)}
        )
    return +counts


def _line(counts: Counter[Exercise], outcomes: tuple[Grade, ...]) -> str:
    return " ".join(
        "".join(_LETTERS[source] for source in task.sources)
        + f"{task.operation or _UNSTATED}{_LETTERS[task.target]}:"
        + ",".join(str(counts[Exercise(task, outcome)]) for outcome in outcomes)
        for task in sorted({exercise.task for exercise in counts})
    )


@lru_cache(maxsize=4096)
def _read_slips(line: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for entry in line.split():
        if not (match := _SLIP.fullmatch(entry)):
            raise BadInput(f"{quoted(entry)} is not a count of slips such as wrong-sign:2")
        counts[match[1]] += int(match[2])
    return counts


def _slips_line(counts: Counter[str]) -> str:
    return " ".join(f"{kind}:{times}" for kind, times in sorted(counts.items()))
