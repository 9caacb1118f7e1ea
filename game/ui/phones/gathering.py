"""What the lobby is open for. This one has no seats: it only gathers whoever comes."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto

from game.match.seats import Seat
from game.web.guest import Guest
from game.web.party import Party


class Elsewhere(StrEnum):
    #: One that has yet to join.
    PHONE = auto()
    LAPTOP = auto()
    COMPUTER = auto()


#: Who holds a seat's cards.
Holder = Guest | Elsewhere


class Gathering:
    def __init__(self, party: Party, game: str, onward: str, go: Callable[[], object]) -> None:
        """`onward` is the label of the button that calls `go`, once the lobby has closed."""
        self.party, self.game, self.onward, self.go = party, game, onward, go

    @property
    def seats(self) -> Sequence[Seat]:
        return ()

    @property
    def complete(self) -> bool:
        """Whether it goes on by itself."""
        return False

    @property
    def may_go(self) -> bool:
        return True

    def holder(self, index: int) -> Holder:
        return Elsewhere.PHONE

    def give(self, index: int, holder: Holder) -> None:
        """The host has moved a seat."""

    def show_out(self, guest: Guest) -> None:
        self.party.room.show_out(guest)

    def removal(self, index: int) -> Callable[[], object] | None:
        """What takes a seat away, if that can be done."""
        return None

    def addition(self) -> Callable[[], object] | None:
        """What adds a computer, if that can be done."""
        return None

    def leave(self) -> None:
        """The lobby is closing, whether to go on or back."""
