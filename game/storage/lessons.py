"""A lesson, kept so that it outlives a kill: its plan, its tables and its devices. It holds no name."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta

from game.match import presets
from game.match.catalogue import rules_for
from game.match.record import DEAL_NUMBERS, Record
from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.storage.disk.documents import Schema
from game.storage.matches.saves import Matches
from game.storage.phones import PhoneMatch

TABLE_SIZES = range(2, 5)

_Count = Annotated[int, Meta(ge=0)]


class Grouping(StrEnum):
    RANDOM = "random"
    LEVEL = "level"


@dataclass(frozen=True, slots=True)
class Plan:
    #: A record with no rounds, as in its file. Empty for the preset Classroom.
    rules: Mapping[str, Any] = field(default_factory=dict)
    size: Annotated[int, Meta(ge=TABLE_SIZES[0], le=TABLE_SIZES[-1])] = 3
    grouping: Grouping = Grouping.RANDOM
    same_deal: bool = False

    def __post_init__(self) -> None:
        table = self.table
        rules_for(table.game, TABLE_SIZES[0], table.options, table.deck)

    def with_table(self, table: Record) -> "Plan":
        return replace(self, rules=json.loads(json.dumps(to_data(table))))

    @property
    def table(self) -> Record:
        if self.rules:
            return from_data(dict(self.rules))
        preset = next(each for each in presets.PRESETS["vri"] if each.key == "classroom")
        return presets.applied(preset, Record("vri", (Seat(""),) * self.size))


@dataclass(frozen=True, slots=True)
class KeptTable:
    number: _Count
    #: The ids of their profiles.
    pupils: Annotated[tuple[str, ...], Meta(max_length=TABLE_SIZES[-1])]
    #: How many matches it has finished, and how many rounds those had.
    matches: _Count = 0
    rounds: _Count = 0
    #: How many times it has been dealt, which names its match.
    serial: _Count = 0


@dataclass(frozen=True, slots=True)
class KeptLesson:
    plan: Plan = field(default_factory=Plan)
    #: The same at every table, if they play the same deal.
    first_deal: Annotated[int, Meta(ge=0, lt=DEAL_NUMBERS)] = 0
    #: Sets this seating's matches apart from those of an earlier one.
    seating: _Count = 0
    #: Empty when no lesson is going on.
    tables: tuple[KeptTable, ...] = ()
    #: A phone's `seat` is its holder's place in `holders`.
    devices: PhoneMatch = field(default_factory=PhoneMatch)
    holders: tuple[str, ...] = ()
    #: When they held them.
    day: str = ""

    def devices_on(self, day: date) -> PhoneMatch | None:
        """Those that keep their names. On another day a school's tablets are in other hands."""
        return self.devices if self.tables and self.day == day.isoformat() else None


LESSON = Schema("lesson", KeptLesson)


class TableMatches(Matches):
    """The matches at a lesson's tables. Their files have numbers in the place of names."""

    def save(self, match_id: str, record: Record, after_documents: bool = False) -> None:
        seats = tuple(replace(seat, name=str(number)) for number, seat in enumerate(record.seats, 1))
        super().save(match_id, replace(record, seats=seats), after_documents)

    def clear(self, class_id: str) -> None:
        for match_id in self.ids():
            if match_id.startswith(class_id):
                self.delete(match_id)
