"""A lesson on the class's devices: each shows its holder's table and hand."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from msgspec import structs

from game.match.catalogue import rules_for
from game.match.seats import Help
from game.match.shipped_decks import shipped_deck
from game.play.lesson import Lesson
from game.play.runner import Runner
from game.rules.vri.play import Vri
from game.storage.lessons import TABLE_SIZES, Plan
from game.storage.phones import PhoneMatch, SeatedPhone
from game.web.activity import Activity
from game.web.asks import Act, Ask
from game.web.guest import Guest
from game.web.pages import lobby
from game.web.pages.hand import hand
from game.web.pages.page import Screen
from game.web.pages.press import Press
from game.web.party import Party
from game.web.seat import PhoneSeat
from game.words.language import Language
from game.words.vri.primer import primer

#: The laptop may have slept, or shown a race.
_LONGEST_STEP = 1.0


class Classroom(Activity):
    #: The teacher may use the laptop while the class plays.
    follows_window = False

    def __init__(self, party: Party, lesson: Lesson, clock: Callable[[], float] = time.monotonic) -> None:
        """The devices that the party expects from a lesson that was broken off get their names back."""
        self.party, self.lesson, self.clock = party, lesson, clock
        self._then = clock()
        self.over = False
        self._read_plan()
        self._seats: dict[Runner, dict[int, PhoneSeat]] = {}
        room, kept = party.room, lesson.document.value
        pupils = {pupil.id: pupil.seat for pupil in lesson.school_class.pupils}
        room.register = list(pupils.values())
        holders = {phone.key: pupil for phone, pupil in zip(kept.devices.phones, kept.holders, strict=False)}
        for guest in room.guests:
            guest.person = pupils.get(holders.get(guest.line.key, ""))
        room.begin(self)

    @property
    def helps(self) -> Sequence[Help]:
        return ()

    @property
    def holders(self) -> dict[str, Guest]:
        """By pupil."""
        return {guest.person.profile: guest for guest in self.party.room.guests if guest.person}

    def deal(self, plan: Plan) -> None:
        self.lesson.deal(plan, list(self.holders))
        self._read_plan()
        self.party.room.pause(False)

    def end(self) -> None:
        self.lesson.end()
        self.over = True
        self.party.room.refresh()

    def _read_plan(self) -> None:
        table = self.lesson.plan.table
        self._rules = rules_for(table.game, TABLE_SIZES[0], table.options, table.deck)
        self.easy = table.deck == shipped_deck("easy")

    def primer(self, language: Language) -> tuple[str, ...]:
        return primer(language, self._rules) if isinstance(self._rules, Vri) else ()

    def answer(self, guest: Guest, ask: Ask) -> None:
        if isinstance(ask, Act) and not self.paused and (place := self._place_of(guest)):
            runner, index = place
            self._seats[runner][index].act(ask.at, ask.action)

    def collect(self) -> set[Guest]:
        holders, now = self.holders, self.clock()
        dt, self._then = min(now - self._then, _LONGEST_STEP), now
        if not self.paused:
            here = {pupil for pupil, guest in holders.items() if guest.present}
            self.lesson.tick(dt, here, {pupil for pupil in here if holders[pupil].ready})
        earlier = {seat.guest for seats in self._seats.values() for seat in seats.values() if seat.guest}
        self._seats = {table.runner: self._seats.get(table.runner, {}) for table in self.lesson.tables}
        changed: set[Guest] = set()
        for runner, seats in self._seats.items():
            changed |= self._serve(runner, seats, holders)
            earlier.difference_update(seat.guest for seat in seats.values())
        self._keep(holders)
        return changed | earlier

    def screen(self, guest: Guest, press: Press) -> Screen:
        assert guest.person is not None
        place, _ = self._place_of(guest), press.language.gettext
        if self.over:
            return lobby.farewell(press, guest.person)
        if place is None:
            return lobby.waiting(press, guest.person, ())
        runner, index = place
        shown = hand(press, index, self._seats[runner])
        number = next(table.kept.number for table in self.lesson.tables if table.runner is runner)
        results = shown.results and structs.replace(shown.results, awaited=_("New cards come in a moment."))
        table = _("Table {number}").format(number=number)
        return structs.replace(shown, round=f"{table} · {shown.round}", place=table, results=results)

    def _place_of(self, guest: Guest) -> tuple[Runner, int] | None:
        """Its holder may have changed since the last tick."""
        pupil = guest.person and guest.person.profile
        for runner, seats in self._seats.items():
            for index, seat in seats.items():
                if seat.guest is guest and runner.seats[index].profile == pupil:
                    return runner, index
        return None

    def _serve(self, runner: Runner, seats: dict[int, PhoneSeat], holders: dict[str, Guest]) -> set[Guest]:
        """Returns whose pages have changed."""
        changed = False
        for index, occupant in enumerate(runner.seats):
            if not occupant.is_human or occupant.lent_by:
                if seats.pop(index, None):
                    runner.disconnect(index)
                continue
            if index not in seats:
                seats[index] = PhoneSeat(runner, index)
            seat, guest = seats[index], holders.get(occupant.profile)
            changed |= seat.guest is not guest
            seat.guest = guest
            seat.mind_glass(self.paused or not (guest and guest.present))
        told = {seat.guest for seat in seats.values() if seat.collect() or changed}
        guests = {guest for guest in told if guest}
        for guest in guests:
            guest.ready &= runner.public_view.turn is None
        return guests

    def _keep(self, holders: dict[str, Guest]) -> None:
        party, document = self.party, self.lesson.document
        phones = (
            SeatedPhone(index, guest.line.key, guest.language.code)
            for index, guest in enumerate(holders.values())
        )
        devices, pupils = PhoneMatch("", *party.address, party.room.door.code, tuple(phones)), tuple(holders)
        day, last = date.today().isoformat(), document.value
        if self._seats and (devices, pupils, day) != (last.devices, last.holders, last.day):
            document.change(lambda kept: replace(kept, devices=devices, holders=pupils, day=day))
