"""Names and faces for the seats that have none yet."""

from collections.abc import Sequence
from dataclasses import replace

from game.match.seats import Seat
from game.ui.art.portraits import ANIMALS, PEOPLE
from game.ui.language import _

#: Who usually plays at each level. At a full table the others step in.
_REGULARS = {
    "novice": ("nils", "liesl", "emil"),
    "casual": ("otto", "greta", "fritz"),
    "expert": ("ingrid", "yusuf", "astrid"),
    "master": ("konrad", "sigrid", "amara"),
}


def filled(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    known = (*ANIMALS, *PEOPLE)
    taken = {seat.portrait for seat in seats}
    people = 0
    complete = []
    for seat in seats:
        people += seat.is_human
        portrait = seat.portrait
        if portrait not in known:
            wishes = known if seat.is_human else (seat.name.lower(), *_REGULARS[seat.control], *PEOPLE)
            portrait = next(wish for wish in wishes if wish in known and wish not in taken)
            taken.add(portrait)
        default = _("Player {number}").format(number=people) if seat.is_human else portrait.capitalize()
        complete.append(replace(seat, name=seat.name or default, portrait=portrait))
    return tuple(complete)
