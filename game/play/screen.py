"""One client's screen: whom it acts for, and whose hands it may be sent."""

from collections.abc import Iterable, Sequence

from game.match.seats import Sitting
from game.match.session import Session
from game.play.messages import Message, Seating
from game.rules.events import Event, Laid
from game.rules.game import Card, View


class Screen:
    def __init__(self, session: Session, seat: int | None) -> None:
        """With no seat it is the table's own, which serves everyone who has none of their own."""
        self._session = session
        self.seat = seat
        #: The computers' seats that its person has taken over in this round.
        self.borrowed: set[int] = set()
        self.outbox: list[Message] = []
        #: The number of the last request that it has sent.
        self.last_request = -1
        self.near: int | None = None
        self.stops_glass = False
        #: People with screens of their own look at this one too.
        self.overlooked = False
        self._charge: set[int] = set()
        #: Everyone who has sat here. One who handed a seat to the computer may still be looking on.
        self._sat: set[int] = set()
        self._last_shown: int | None = None
        #: By seat, the cards that are no news to their holder.
        self._seen: dict[int, tuple[Card, ...]] = {}
        self._sent: tuple[Card, ...] = ()
        self.mark_nothing_new()

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._session.people if seat in self._charge)

    @property
    def shared(self) -> bool:
        return len(self._sat) > 1 or self.overlooked

    @property
    def secret(self) -> bool:
        return self.shared and self._session.sitting is not Sitting.OPEN

    @property
    def curtained(self) -> int | None:
        turn = self._session.turn
        return turn if self.secret and self.near is None and turn in self.people else None

    @property
    def _glass_stopped(self) -> bool:
        return self.stops_glass and bool(self._session.rules.hourglass) and self._session.turn in self.people

    @property
    def _last_one_playing(self) -> int | None:
        """The only person who is left here, once the screen is theirs."""
        alone = self.people == (self._last_shown,) and not self.overlooked
        return self._last_shown if self.secret and alone else None

    def shows(self, seat: int) -> bool:
        if self._glass_stopped and seat == self._session.turn:
            return False
        return seat == self.near or self._session.sitting is Sitting.OPEN

    def holds(self, seat: int | None) -> bool:
        """Whether that seat's person has their cards before them."""
        return seat is not None and seat == self.near and seat in self.people and self.shows(seat)

    @property
    def view(self) -> View:
        return self._session.view(self.near if self.near is not None and self.shows(self.near) else None)

    def seating(self) -> Seating:
        you = None if self.shared else min(self._sat, default=None)
        return Seating(
            self.people, self.near, you, self.shared, self.secret, self.curtained, self.stops_glass
        )

    def hands(self) -> dict[int, tuple[Card, ...]]:
        """Those that are about to be sent."""
        self._sent = self.view.hand or self._sent
        shown = filter(self.shows, range(len(self._session.seats)))
        return {seat: self._session.view(seat).hand for seat in shown}

    def new_cards(self) -> tuple[Card, ...]:
        view = self.view
        return (
            ()
            if view.seat is None
            else tuple(card for card in view.hand if card not in self._seen[view.seat])
        )

    def take_charge(self, seats: Iterable[int], watches_computer: bool) -> None:
        """Starts afresh with who sits where now, and with every secret hand put away."""
        self._charge = set(seats)
        here = {index: self._session.seats[index] for index in self._charge}
        lent = sorted(index for index, seat in here.items() if seat.lent_by)
        sat_in = {index for index, seat in here.items() if seat.is_human or seat.handed_over}
        self._sat = self._sat & self._charge | sat_in - set(lent)
        self.near = None if self.shared else min(self._sat, default=0 if watches_computer else None)
        if lent and not self.shared:
            self.near = max(lent, key=self._session.view(None).counts.__getitem__)

    def mark_nothing_new(self) -> None:
        self._seen = {seat: self._session.view(seat).hand for seat in range(len(self._session.seats))}

    def after_deal(self) -> None:
        self.mark_nothing_new()
        if self._last_one_playing is not None:
            self.near = self._last_one_playing

    def after_move(self, mover: int, events: Sequence[Event]) -> None:
        if self.shows(mover) and any(isinstance(event, Laid) for event in events):
            self._seen[mover] = self._session.view(mover).hand
        if self.near not in (self._session.turn, self._last_one_playing):
            self.look_away()

    def look(self, seat: int) -> None:
        self.near = self._last_shown = seat

    def look_away(self) -> None:
        if self.secret and self.near is not None:
            self._seen[self.near], self.near = self._sent, None
