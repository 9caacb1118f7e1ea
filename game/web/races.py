"""Races of Rush, one after another, for all who are in the room."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.match.seats import Help
from game.play.race import Race, Racer, Stage
from game.web.activity import Activity
from game.web.asks import Ask, Make
from game.web.guest import Guest
from game.web.pages import race as pages
from game.web.pages.page import Screen
from game.web.pages.press import Press
from game.web.room import Room

#: A phone counts the seconds by itself, and is set right this often.
_CLOCK_SECONDS = 5


class Races(Activity):
    def __init__(self, room: Room, portraits: Sequence[str]) -> None:
        """Whoever has no portrait is lent one of `portraits`."""
        self._room, self._portraits = room, portraits
        self.easy = room.activity.easy
        #: None until the first.
        self.race: Race | None = None
        self._number = 0
        self._racers: dict[Guest, Racer] = {}
        #: By guest, what their page was last made from.
        self._told: dict[Guest, object] = {}

    @property
    def named(self) -> list[Guest]:
        return [guest for guest in self._room.guests if guest.person]

    @property
    def hides_scores(self) -> bool:
        """In a class only the leaders' are on the big screen."""
        return self._room.register is not None

    @property
    def all_ready(self) -> bool:
        """Nobody waits for a phone that is away."""
        present = [guest for guest in self.named if guest.present]
        return bool(present) and all(guest.ready for guest in present)

    @property
    def helps(self) -> Sequence[Help]:
        return ()

    def racer_of(self, guest: Guest) -> Racer | None:
        return self._racers.get(guest)

    def start(self, race: Race) -> None:
        self.race, self._racers = race, {}
        self._number += 1
        self._room.begin(self)
        for guest in self.named:
            self.meet(guest)

    def meet(self, guest: Guest) -> None:
        assert guest.person is not None
        if guest.person.portrait not in self._portraits:
            worn = Counter(person.portrait for person in self._room.people)
            guest.person = replace(guest.person, portrait=min(self._portraits, key=worn.__getitem__))
        if guest in self._racers:
            self._racers[guest].seat = guest.person
        elif self.race and (racer := self.race.enter(guest.person)):
            self._racers[guest] = racer

    def part(self, guest: Guest) -> None:
        guest.ready = False
        if self.race and (racer := self._racers.pop(guest, None)):
            self.race.withdraw(racer)

    def answer(self, guest: Guest, ask: Ask) -> None:
        racer = self._racers.get(guest)
        if isinstance(ask, Make) and self.race and racer and not self.paused and ask.at == self._mark(racer):
            self.race.play(racer, ask.places)

    def collect(self) -> set[Guest]:
        told, self._told = self._told, {guest: self._news(guest) for guest in self.named}
        return {guest for guest, news in self._told.items() if told.get(guest) != news}

    def screen(self, guest: Guest, press: Press) -> Screen:
        race, racer = self.race, self._racers.get(guest)
        assert guest.person is not None
        if race and racer and race.stage is not Stage.OVER:
            return pages.run(press, race, racer, self._mark(racer), self.paused)
        over = race is not None and race.stage is Stage.OVER
        ready = pages.readiness(press, guest, self.named) if over else None
        if race and racer and ready:
            return pages.finish(press, race, racer, ready)
        return pages.rules(press, guest.person, race is not None and not over, ready)

    def _mark(self, racer: Racer) -> str:
        return f"{self._number}.{len(racer.rush.turns)}"

    def _news(self, guest: Guest) -> object:
        race, racer = self.race, self._racers.get(guest)
        if not (race and racer):
            return race and race.stage
        clock = math.ceil(race.seconds_left / _CLOCK_SECONDS)
        return race.stage, race.count, clock, racer.place, racer.rush.playable
