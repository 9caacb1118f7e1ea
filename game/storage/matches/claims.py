"""Seats that were played as a guest and now belong to a profile.

The records stay as they were written, so one file decides for all of them at once, and a match that another
copy of the game is saving comes to no harm.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.match.seats import Seat
from game.storage.disk.documents import Schema


@dataclass(frozen=True, slots=True)
class Claim:
    profile: str
    name: str
    portrait: str

    def on(self, seat: Seat, table: Sequence[Seat]) -> Seat:
        worn = not self.portrait or any(other.portrait == self.portrait for other in table)
        portrait = seat.portrait if worn else self.portrait
        return (
            seat if seat.profile else replace(seat, profile=self.profile, name=self.name, portrait=portrait)
        )


@dataclass(frozen=True, slots=True)
class Claims:
    #: By `seat_key`.
    seats: Mapping[str, Claim] = field(default_factory=dict)
    #: The profile to which the guest's documents are on their way. The next start finishes the move.
    moving_to: str = ""

    def seated(self, match_id: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        claims = (self.seats.get(seat_key(match_id, index)) for index in range(len(seats)))
        return tuple(
            claim.on(seat, seats) if claim else seat for seat, claim in zip(seats, claims, strict=True)
        )


CLAIMS = Schema("claims", Claims)


def seat_key(match_id: str, seat: int) -> str:
    return f"{match_id}/{seat}"


def guest_seat(seats: Sequence[Seat], profile_id: str, name: str) -> int | None:
    """The seat that this player can have had as a guest: one under their name, or the only person's."""
    if profile_id and any(seat.profile == profile_id for seat in seats):
        return None
    people = [index for index, seat in enumerate(seats) if seat.is_human or seat.handed_over]
    guests = (index for index in people if not seats[index].profile)
    return next(
        (one for one in guests if len(people) == 1 or seats[one].name.casefold() == name.casefold()), None
    )
