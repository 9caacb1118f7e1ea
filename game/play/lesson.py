"""A class at its tables. They deal on by themselves, and whoever comes late gets cards at once."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from itertools import count
from random import Random

from game.ai.worker import Worker
from game.match import presets
from game.match.record import DEAL_NUMBERS, Record, begun_now
from game.match.seats import Seat
from game.match.session import Session
from game.play.lesson_table import COMPUTER, Fill, LessonMode, LessonTable
from game.play.runner import Runner
from game.play.seating_plan import grouped
from game.storage.classes import SchoolClass
from game.storage.home import Home
from game.storage.lessons import TABLE_SIZES, KeptLesson, KeptTable, Plan


class Lesson:
    def __init__(
        self, home: Home, worker: Worker, chance: Random, fill: Fill, school_class: SchoolClass
    ) -> None:
        """It goes on from where the class's last one was broken off."""
        self._home, self._worker, self._chance, self._fill = home.at_school(), worker, chance, fill
        self.school_class = school_class
        self._seats = {pupil.id: pupil.seat for pupil in school_class.pupils}
        self.document = home.classes.lesson(school_class.id)
        self.tables: list[LessonTable] = []
        #: One is opened at each tick, since all at once would hold up a frame.
        self._unopened = list(self.document.value.tables)

    @property
    def plan(self) -> Plan:
        return self.document.value.plan

    @property
    def table_count(self) -> int:
        return len(self.tables) + len(self._unopened)

    def deal(self, plan: Plan, pupils: Sequence[str]) -> None:
        """New tables take the place of any that there are."""
        self.end()
        groups = grouped(pupils, plan, self._home.profiles, self._chance)
        self._unopened = [KeptTable(number, group) for number, group in enumerate(groups, 1)]
        chosen = plan.table.deal_number
        first = self._chance.randrange(DEAL_NUMBERS) if chosen is None else chosen
        seating = self.document.value.seating + 1
        self.document.change(lambda kept: replace(kept, plan=plan, first_deal=first, seating=seating))
        self._keep()

    def tick(self, dt: float, here: AbstractSet[str], ready: AbstractSet[str]) -> None:
        """`here` are the pupils whose devices answer, and `ready` those who have seen their result."""
        if self._unopened:
            self._open(self._unopened.pop(0))
        elif self.tables:
            seated = {pupil for table in self.tables for pupil in table.pupils}
            if late := sorted((here & self._seats.keys()) - seated):
                self._admit(late[0])
        for table in tuple(self.tables):
            if table in self.tables and table.tick(dt, here, ready):
                self._deal_on(table)
        self._keep()

    def close(self) -> None:
        """It can be continued."""
        for table in self.tables:
            table.runner.close()

    def end(self) -> None:
        """The maths logs stay, and the matches go."""
        self.close()
        self.tables, self._unopened = [], []
        self._keep()
        self._home.classes.matches.clear(self.school_class.id)

    def _admit(self, pupil: str) -> None:
        """To a computer's seat, or else to a new table with the computer."""
        for table in sorted(self.tables, key=lambda table: len(table.playing)):
            if (index := table.free_seat) is not None:
                table.seat(index, self._seats[pupil], self._fill)
                return
        taken = {table.kept.number for table in self.tables}
        number = next(number for number in count(1) if number not in taken)
        # No table of this number has been dealt so often, so its match gets a name of its own.
        self._open(KeptTable(number, (pupil,), serial=self._next_serial()))

    def _deal_on(self, table: LessonTable) -> None:
        """Without those who are away, and with anyone who has only the computer for company."""
        pupils, plan = table.playing, self.plan
        room = plan.size if plan.same_deal else min(plan.size + 1, TABLE_SIZES[-1])
        kept = replace(
            table.kept, matches=table.kept.matches + 1, rounds=table.rounds, serial=self._next_serial()
        )
        self._clear(table)
        for other in tuple(self.tables):
            if len(other.playing) == len(other.pupils) == 1 and len(pupils) < room:
                pupils += other.pupils
                kept = replace(kept, rounds=kept.rounds + other.rounds)
                self._clear(other)
        self._open(replace(kept, pupils=tuple(pupils)))

    def _next_serial(self) -> int:
        return 1 + max(table.kept.serial for table in self.tables)

    def _clear(self, table: LessonTable) -> None:
        table.runner.close()
        self.tables.remove(table)

    def _open(self, kept: KeptTable) -> None:
        lesson = self.document.value
        match_id = f"{self.school_class.id}-{lesson.seating}-{kept.number}-{kept.serial}"
        record = self._home.matches.load(match_id) or self._new_match(lesson, kept)
        record = replace(record, seats=self._fill([*map(self._named, record.seats)]))
        if any(seat.profile for seat in record.seats):
            record, seed = Session.resume(record).record, self._chance.getrandbits(32)
            runner = Runner(record, self._home, self._worker, seed, LessonMode(), match_id)
            self.tables.append(LessonTable(kept, runner))
            self.tables.sort(key=lambda table: table.kept.number)

    def _named(self, seat: Seat) -> Seat:
        """The computer gets the seat of a pupil who is erased, or whom a kill has left at two tables."""
        pupil = self._seats.get(seat.profile)
        if pupil and not any(seat.profile in table.pupils for table in self.tables):
            return replace(seat, name=pupil.name)
        return COMPUTER if seat.profile else replace(seat, name="")

    def _new_match(self, lesson: KeptLesson, kept: KeptTable) -> Record:
        plan = lesson.plan
        seats = [self._seats[pupil] for pupil in kept.pupils if pupil in self._seats]
        # A deal number gives the same cards only to as many seats.
        seats += [COMPUTER] * ((plan.size if plan.same_deal else TABLE_SIZES[0]) - len(seats))
        number = lesson.first_deal + kept.matches if plan.same_deal else self._chance.randrange(DEAL_NUMBERS)
        table = replace(plan.table, seats=tuple(seats), deal_number=number % DEAL_NUMBERS)
        return begun_now(presets.fitted(presets.in_classroom(table, table.classroom)))

    def _keep(self) -> None:
        tables = (*(table.kept for table in self.tables), *self._unopened)
        if tables != self.document.value.tables:
            self.document.change(lambda kept: replace(kept, tables=tables))
