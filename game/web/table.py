"""A match at which some seats are phones'."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.match.seats import Help, Seat
from game.play.runner import Runner
from game.web.activity import Activity
from game.web.asks import Act, Ask
from game.web.guest import Guest, same_person
from game.web.pages.hand import hand
from game.web.pages.page import Screen
from game.web.pages.press import Press
from game.web.seat import PhoneSeat


class PhoneTable(Activity):
    def __init__(self, runner: Runner, awaited: Iterable[int] = (), vacant: Iterable[int] = ()) -> None:
        """An `awaited` seat waits for its own person's phone, and a `vacant` one for anyone's.

        A guest of the room gets the seat that bears their name, whether it is awaited or not.
        """
        self.runner = runner
        self._vacant = set(vacant)
        self.seats = {index: PhoneSeat(runner, index) for index in sorted({*awaited, *self._vacant})}
        self._changed: set[Guest] = set()

    @property
    def awaited(self) -> Sequence[Seat]:
        waiting = (index for index, seat in self.seats.items() if not seat.guest)
        return [self.runner.seats[index] for index in waiting if index not in self._vacant]

    @property
    def others(self) -> Sequence[Seat]:
        return [seat for index, seat in enumerate(self.runner.seats) if index not in self.seats]

    @property
    def all_ready(self) -> bool:
        """For the next round or match."""
        guests = [seat.guest for seat in self.seats.values() if seat.guest]
        return bool(guests) and all(guest.ready for guest in guests)

    @property
    def helps(self) -> Sequence[Help]:
        classroom = any(seat.latest.terms.classroom for seat in self.seats.values())
        return (Help.NONE, Help.SOME) if classroom else tuple(Help)

    def index_of(self, guest: Guest) -> int | None:
        return next((index for index, seat in self.seats.items() if seat.guest is guest), None)

    def seat_party(self, guests: Sequence[Guest]) -> None:
        """Those who were in the room before the deal."""
        for guest in guests:
            for index, occupant in enumerate(self.runner.seats):
                own = guest.person and occupant.is_human and same_person(guest.person, occupant)
                if own and self.index_of(guest) is None:
                    self.hand_to(index, guest)
        for guest in guests:
            if guest.person and self.index_of(guest) is None:
                self.meet(guest)

    # What the host may do

    def hand_to(self, index: int, guest: Guest | None) -> None:
        """That phone's holder is now the seat's person. With no guest, the seat waits for a phone."""
        if guest:
            self.part(guest)
            guest.person = self.runner.seats[index]
            self._changed.add(guest)
        if index not in self.seats:
            self.seats[index] = PhoneSeat(self.runner, index)
        self._unseat(index)
        self.seats[index].guest = guest
        self._vacant.discard(index)

    def seat(self, index: int, guest: Guest) -> None:
        """The seat takes the name of that phone's holder."""
        person, portrait = guest.person, self.runner.seats[index].portrait
        assert person is not None
        if person.portrait not in ("", *(seat.portrait for seat in self.runner.seats)):
            portrait = person.portrait
        help = person.help if person.help in self.helps else Help.SOME
        self.runner.introduce(index, replace(person, portrait=portrait, help=help))
        self.hand_to(index, guest)

    def vacate(self, index: int) -> None:
        """For anyone's phone."""
        self.hand_to(index, None)
        self._vacant.add(index)

    def to_laptop(self, index: int) -> None:
        self._unseat(index)
        self._release(index)

    def _unseat(self, index: int) -> None:
        if earlier := self.seats[index].guest:
            earlier.person = None
            self._changed.add(earlier)

    def _release(self, index: int) -> None:
        if guest := self.seats.pop(index).guest:
            self._changed.add(guest)
        self._vacant.discard(index)
        self.runner.disconnect(index)

    # What the room asks

    def meet(self, guest: Guest) -> None:
        person, index = guest.person, self.index_of(guest)
        assert person is not None
        if index is None:
            free = [index for index, seat in self.seats.items() if not seat.guest]
            own = (index for index in free if same_person(person, self.runner.seats[index]))
            if (index := next(own, None)) is not None and index not in self._vacant:
                self.hand_to(index, guest)
                return
            if index is None:
                index = min(
                    sorted(self._vacant), key=lambda at: bool(self.runner.seats[at].profile), default=None
                )
        if index is not None:
            self.seat(index, guest)

    def part(self, guest: Guest) -> None:
        if (index := self.index_of(guest)) is not None:
            self.seats[index].guest = None

    def answer(self, guest: Guest, ask: Ask) -> None:
        if isinstance(ask, Act) and not self.paused and (index := self.index_of(guest)) is not None:
            self.seats[index].act(ask.at, ask.action)

    def collect(self) -> set[Guest]:
        for index in [index for index in self.seats if not self.runner.seats[index].is_human]:
            self._release(index)
        for seat in self.seats.values():
            # Nobody loses a turn to a screen that has locked itself.
            seat.mind_glass(self.paused or not (seat.guest and seat.guest.present))
        for seat in self.seats.values():
            if seat.collect() and seat.guest:
                seat.guest.ready &= seat.latest.view.turn is None
                self._changed.add(seat.guest)
        changed, self._changed = self._changed, set()
        return changed

    def screen(self, guest: Guest, press: Press) -> Screen | None:
        index = self.index_of(guest)
        return None if index is None else hand(press, index, self.seats)
