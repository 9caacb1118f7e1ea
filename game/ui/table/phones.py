"""The phones at one table, as the laptop sees them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.play.runner import Runner
from game.ui.phones.hosting import Hosting

if TYPE_CHECKING:
    from game.web.party import Party
    from game.web.seat import PhoneSeat


class TablePhones:
    def __init__(self, hosting: Hosting | None, runner: Runner) -> None:
        self._hosting, self.runner = hosting, runner

    @property
    def party(self) -> "Party | None":
        """None once it has gone on to another table."""
        party = self._hosting.party if self._hosting else None
        return party if party and party.table and party.table.runner is self.runner else None

    @property
    def seats(self) -> Mapping[int, "PhoneSeat"]:
        party = self.party
        return party.table.seats if party and party.table else {}

    @property
    def all_ready(self) -> bool:
        guests = [seat.guest for seat in self.seats.values() if seat.guest]
        return bool(guests) and all(guest.ready for guest in guests)

    def stand_up(self) -> None:
        if party := self.party:
            party.stand_up()
