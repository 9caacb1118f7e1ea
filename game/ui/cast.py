"""Who is playing: a profile's seat, and names and faces for those who have none yet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.ai.cast import CAST
from game.match.casting import regulars, wants_no_style
from game.match.seats import Seat
from game.rules.game import SEATS
from game.storage.home import Home
from game.storage.profiles import Profile
from game.ui.art.portraits import ANIMALS, FOR_PLAYERS, PEOPLE
from game.ui.language import _

if TYPE_CHECKING:
    from game.storage.players.high_scores import HighScore


def filled(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A person with no name is a guest, numbered by their seat in company. A computer goes by its face."""
    taken = {seat.portrait for seat in seats}
    namesakes = {seat.name.lower() for seat in seats if seat.is_human}
    alone = sum(seat.is_human for seat in seats) == 1
    complete = []
    for number, seat in enumerate(seats, 1):
        portrait = seat.portrait
        if portrait not in FOR_PLAYERS:
            wishes = FOR_PLAYERS if seat.is_human else _faces_for(seat)
            portrait = next(wish for wish in wishes if wish in FOR_PLAYERS and wish not in taken | namesakes)
            taken.add(portrait)
        person = _("Guest") if alone else _numbered_guest(number)
        default = person if seat.is_human else portrait.capitalize()
        complete.append(replace(seat, name=seat.name or default, portrait=portrait))
    return tuple(complete)


def _faces_for(computer: Seat) -> tuple[str, ...]:
    """At a full table those of other levels step in, and play as the bot does."""
    usual = regulars(computer.control)
    if not wants_no_style(computer):
        return (computer.name.lower(), *usual, *PEOPLE)
    plain = [face for face in usual if CAST[face].is_plain]
    return (*plain, *ANIMALS, *(face for face in PEOPLE if face not in usual))


def _numbered_guest(number: int) -> str:
    return _("Guest {number}").format(number=number)


def unlabelled(seat: Seat) -> Seat:
    """Without the name that `filled` gave it, which might not hold at another table."""
    labels = (_("Guest"), *map(_numbered_guest, range(1, SEATS[-1] + 1)))
    is_label = seat.name in (labels if seat.is_human else (seat.portrait.capitalize(),))
    return replace(seat, name="") if is_label and not seat.profile else seat


def role_of(seat: Seat) -> str:
    return _("Computer") if not seat.is_human else _("Player") if seat.profile else _("Guest")


def current_seat(home: Home) -> Seat:
    profile = home.profiles.get(home.settings.profile)
    return profile.seat if profile else Seat("")


def portrait_of(player: "Profile | HighScore | None") -> str:
    """With a stand-in for the guest, and for a portrait that this game does not have."""
    return filled([Seat("", portrait=player.portrait if player else "")])[0].portrait


def name_of(player: "Profile | HighScore | None") -> str:
    return (player and player.name) or _("Guest")


def unworn_portrait(players: Sequence[Profile]) -> str:
    """For one more player. When all are worn, the first again."""
    worn = {player.portrait for player in players}
    return next((face for face in FOR_PLAYERS if face not in worn), FOR_PLAYERS[0])
