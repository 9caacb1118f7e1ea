"""A profile's attempts at the maths, kept as one short line for each day of play.

A line such as `dp+f:3,0,1 p=d:2,1,0` says: a decimal and a percentage were added to make a fraction,
three times right, never with help and once wrong; and a percentage was laid on a decimal three times.
An entry that begins with its sign, such as `−f:0,0,1`, counts towards the operation alone.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Log, Task
from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Schema
from game.storage.profiles import Profiles

_LETTERS = {
    Notation.FRACTION: "f",
    Notation.DECIMAL: "d",
    Notation.PERCENT: "p",
    Notation.PER_MILLE: "m",
    Notation.PICTURE: "i",
}
_NOTATIONS = {letter: notation for notation, letter in _LETTERS.items()}
_UNSTATED = "?"
_ENTRY = re.compile(r"([fdpmi]{0,2})([=+−×÷?])([fdpmi]):([0-9]{1,9}),([0-9]{1,9}),([0-9]{1,9})")


@dataclass(frozen=True, slots=True)
class _Days:
    days: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for day, line in self.days.items():
            _date_of(day)
            _read_line(line)


def _counted_together(found: _Days, base: _Days, kept: _Days) -> _Days:
    days = dict(found.days)
    for day, line in kept.days.items():
        # An equal line was saved after all, by a run that was killed before it could clear the temp folder.
        if line not in (base.days.get(day), days.get(day)):
            unsaved = _read_line(line) - _read_line(base.days.get(day, ""))
            days[day] = _line(_read_line(days.get(day, "")) + unsaved)
    return _Days(days)


_COACH_LOG = Schema("coach", _Days, merge=_counted_together)


def log_exercise(profiles: Profiles, profile_id: str, day: date, exercise: Exercise) -> None:
    """Does nothing for a guest's seat or an erased profile."""

    def added(log: _Days) -> _Days:
        counts = _read_line(log.days.get(day.isoformat(), "")) + Counter([exercise])
        return _Days({**log.days, day.isoformat(): _line(counts)})

    if profiles.get(profile_id):
        profiles.document(profile_id, _COACH_LOG).change(added)


def read_log(profiles: Profiles, profile_id: str) -> Log:
    """Empty for a guest's seat or an erased profile."""
    if not profiles.get(profile_id):
        return {}
    document = profiles.document(profile_id, _COACH_LOG)
    document.refresh()
    return {_date_of(day): _read_line(line).copy() for day, line in document.value.days.items()}


def _date_of(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date such as 2027-03-15") from None


# Every line is checked at every change, which must stay cheap after years of play.
@lru_cache(maxsize=4096)
def _read_line(line: str) -> Counter[Exercise]:
    counts: Counter[Exercise] = Counter()
    for entry in line.split():
        if not (match := _ENTRY.fullmatch(entry)):
            raise BadInput(f"{quoted(entry)} is not a count of attempts such as dp+f:3,0,1")
        sources, operation, target, *times = match.groups()
        task = Task(
            tuple(map(_NOTATIONS.__getitem__, sources)), _NOTATIONS[target], operation.strip(_UNSTATED)
        )
        counts.update(
            {Exercise(task, outcome): int(count) for outcome, count in zip(Grade, times, strict=True)}
        )
    return +counts


def _line(counts: Counter[Exercise]) -> str:
    return " ".join(
        "".join(_LETTERS[source] for source in task.sources)
        + f"{task.operation or _UNSTATED}{_LETTERS[task.target]}:"
        + ",".join(str(counts[Exercise(task, outcome)]) for outcome in Grade)
        for task in sorted({exercise.task for exercise in counts})
    )
