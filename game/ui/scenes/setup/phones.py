"""The lobby of a table that is being set up: whoever joins sits down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.ai.catalogue import INSTANT_BOT
from game.match.seats import Seat, Sitting
from game.rules.game import SEATS
from game.ui.language import _
from game.ui.phones.gathering import Elsewhere, Gathering, Holder
from game.ui.scenes.setup.draft import Draft
from game.web.activity import Activity
from game.web.guest import Guest, same_person
from game.web.party import Party


class _Seating(Activity):
    """It goes on behind the set-up's pages, so that a latecomer needs no lobby."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        #: As each was seated, so that their seat is found when they take another name.
        self._seated: dict[Guest, Seat] = {}

    def guest_at(self, index: int) -> Guest | None:
        seat = self._draft.table.seats[index]
        own = (guest for guest, person in self._seated.items() if same_person(person, seat))
        return next(own, None) if index in self._draft.phones else None

    def index_of(self, guest: Guest) -> int | None:
        return next((index for index in self._draft.phones if self.guest_at(index) is guest), None)

    @property
    def _free(self) -> list[int]:
        return [index for index in self._draft.phones if not self.guest_at(index)]

    @property
    def awaited(self) -> Sequence[Seat]:
        return [self._draft.seats[index] for index in self._free if self._draft.table.seats[index].name]

    @property
    def others(self) -> Sequence[Seat]:
        return [seat for index, seat in enumerate(self._draft.seats) if index not in self._draft.phones]

    def meet(self, guest: Guest) -> None:
        index = self.index_of(guest)
        if index is None and guest.person:
            index = self._place_for(guest.person)
            if index is not None and index in self._free and self._draft.table.seats[index].name:
                guest.person = self._draft.seats[index]
        if index is not None:
            self.seat(index, guest)

    def _place_for(self, person: Seat) -> int | None:
        """Their own seat, or one that has no name, or a computer's, or one more."""
        seats = self._draft.table.seats
        places = (
            *(index for index in self._free if same_person(person, seats[index])),
            *(index for index in self._free if not seats[index].name),
            *(index for index, seat in enumerate(seats) if not seat.is_human),
            *range(len(seats), self._draft.most_seats),
        )
        return next(iter(places), None)

    def seat(self, index: int, guest: Guest) -> None:
        assert guest.person is not None
        worn = {seat.portrait for other, seat in enumerate(self._draft.seats) if other != index}
        taken = guest.person.portrait in worn and not guest.person.profile
        self._draft.seat(index, replace(guest.person, portrait="") if taken else guest.person)
        self._draft.hold_by_phone(index, True)
        guest.person = self._seated[guest] = self._draft.seats[index]

    def unseat(self, index: int) -> None:
        """That phone is asked for a name again."""
        if guest := self.guest_at(index):
            del self._seated[guest]
            guest.person = None

    def part(self, guest: Guest) -> None:
        index = self.index_of(guest)
        self._seated.pop(guest, None)
        if index is not None:
            self._draft.seat(index, *[Seat("")] * (len(self._draft.seats) == SEATS[0]))


class SetupGathering(Gathering):
    def __init__(self, party: Party, draft: Draft, deal: Callable[[], object]) -> None:
        super().__init__(party, draft.table.game, _("Deal!"), deal)
        self._draft, seating = draft, party.room.activity
        draft.with_phones = True
        draft.change(replace(draft.table, sitting=Sitting.PASS))
        self._seating = seating if isinstance(seating, _Seating) else _Seating(draft)
        party.room.begin(self._seating)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._draft.seats

    def holder(self, index: int) -> Holder:
        if index in self._draft.phones:
            return self._seating.guest_at(index) or Elsewhere.PHONE
        return Elsewhere.LAPTOP if self.seats[index].is_human else Elsewhere.COMPUTER

    def give(self, index: int, holder: Holder) -> None:
        self._seating.unseat(index)
        if isinstance(holder, Guest):
            self._seating.seat(index, holder)
        elif holder is Elsewhere.COMPUTER:
            self._draft.seat(index, self._computer())
        else:
            if not self.seats[index].is_human:
                self._draft.seat(index, Seat(""))
            self._draft.hold_by_phone(index, holder is Elsewhere.PHONE)
        self.party.room.refresh()

    def removal(self, index: int) -> Callable[[], object] | None:
        return partial(self._change, index) if len(self.seats) > SEATS[0] else None

    def addition(self) -> Callable[[], object] | None:
        count = len(self.seats)
        return partial(self._change, count, self._computer()) if count < self._draft.most_seats else None

    def _change(self, index: int, *occupants: Seat) -> None:
        self._draft.seat(index, *occupants)
        self.party.room.refresh()

    def _computer(self) -> Seat:
        return Seat("", next((seat.control for seat in self.seats if not seat.is_human), INSTANT_BOT))
