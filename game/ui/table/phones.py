"""The phones at one table, as the laptop sees them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.play.runner import Runner
from game.ui.language import _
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
        party = self.party
        return bool(party and party.table and party.table.all_ready)

    @property
    def missing(self) -> dict[int, str]:
        """By seat, why its phone cannot play now."""
        return {
            index: _("Phone is away") if seat.guest else _("Waiting for a phone")
            for index, seat in self.seats.items()
            if not (seat.guest and seat.guest.present)
        }

    @property
    def awaits_one(self) -> bool:
        """A seat has no phone, or one that has not been heard from since the match was continued."""
        guests = (seat.guest for seat in self.seats.values())
        return not all(guest and (guest.present or guest.answered) for guest in guests)

    @property
    def readiness(self) -> str:
        """Empty until somebody is ready."""
        guests = [seat.guest for seat in self.seats.values() if seat.guest]
        ready = sum(guest.ready for guest in guests)
        return _("{ready} of {count} ready").format(ready=ready, count=len(guests)) if ready else ""

    def resume(self) -> None:
        """A set-up that lay over the table may have had the phones."""
        party = self.party
        if party and party.table and party.room.activity is not party.table:
            party.room.begin(party.table)

    def stand_up(self) -> None:
        if party := self.party:
            party.stand_up()
