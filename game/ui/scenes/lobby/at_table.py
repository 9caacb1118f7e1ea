"""The lobby of a match that has been dealt."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.catalogue import INSTANT_BOT
from game.match.seats import HUMAN, Seat
from game.play.requests import Reseat
from game.ui import cast
from game.ui.language import _
from game.ui.phones.gathering import Elsewhere, Gathering, Holder
from game.ui.table.client import TableClient
from game.web.guest import Guest
from game.web.party import Party


class TableGathering(Gathering):
    def __init__(self, party: Party, client: TableClient, opening: bool = False) -> None:
        """An `opening` is over when every phone has come."""
        super().__init__(party, client.rules.name, _("Play on"), lambda: None)
        self._client, self._opening = client, opening
        self._table = party.table or party.sit_down(client.phones.runner)
        #: The laptop's seats, which go back to it unless a phone takes them.
        self._offered = set() if self._table.seats else set(client.people)
        for index in self._offered:
            self._await_phone(index)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._table.runner.seats

    @property
    def complete(self) -> bool:
        return self._opening and all(seat.guest for seat in self._table.seats.values())

    def holder(self, index: int) -> Holder:
        if not self.seats[index].is_human:
            return Elsewhere.COMPUTER
        seat = self._table.seats.get(index)
        return (seat.guest or Elsewhere.PHONE) if seat else Elsewhere.LAPTOP

    def give(self, index: int, holder: Holder) -> None:
        self._offered.discard(index)
        seat = self.seats[index]
        nobodys = self._is_nobodys(index)
        if holder is Elsewhere.COMPUTER:
            self._reseat(index, seat.handed_to(seat.lent_by or INSTANT_BOT))
            return
        if not seat.is_human:
            self._reseat(index, replace(seat, control=HUMAN))
        if isinstance(holder, Guest):
            (self._table.seat if nobodys and holder.person else self._table.hand_to)(index, holder)
        elif holder is Elsewhere.PHONE:
            (self._table.vacate if nobodys else self._await_phone)(index)
        elif index in self._table.seats:
            self._table.to_laptop(index)
        self.party.room.refresh()

    def show_out(self, guest: Guest) -> None:
        """A name that was typed goes with them, since it may be why."""
        index = self._table.index_of(guest)
        super().show_out(guest)
        if index is not None and not self.seats[index].profile:
            seats = [*self.seats]
            seats[index] = replace(seats[index], name="")
            self._table.runner.introduce(index, cast.filled(seats)[index])
            self._table.vacate(index)

    def leave(self) -> None:
        for index in self._offered:
            if self.holder(index) is Elsewhere.PHONE:
                self._table.to_laptop(index)
        self.party.room.refresh()
        self._client.take_news()
        if self._opening:
            self._client.show_deal()

    def _is_nobodys(self, index: int) -> bool:
        """Whoever takes such a seat brings their own name."""
        seat = self.seats[index]
        return not (seat.is_human or seat.handed_over) or not cast.unlabelled(seat).name

    def _await_phone(self, index: int) -> None:
        if self._is_nobodys(index):
            self._table.vacate(index)
        else:
            self._table.hand_to(index, None)

    def _reseat(self, index: int, occupant: Seat) -> None:
        self._client.take_news()
        self._client.send(Reseat(index, occupant))
