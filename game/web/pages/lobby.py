"""The screens of a phone that is not playing."""

from collections.abc import Sequence

from game.match.seats import Seat
from game.web.asks import Introduce
from game.web.guest import Guest
from game.web.pages.page import Screen


class Naming(Screen, frozen=True):
    choices: tuple[Introduce, ...]
    complaint: str


class Waiting(Screen, frozen=True):
    name: str
    company: tuple[str, ...]


def naming(guest: Guest, free: Sequence[Seat]) -> Naming:
    complaint = guest.language.complaint(guest.complaint) if guest.complaint else ""
    return Naming(tuple(Introduce(person.name, person.profile) for person in free), complaint)


def waiting(person: Seat, company: Sequence[Seat]) -> Waiting:
    return Waiting(person.name, tuple(other.name for other in company))
