"""A player's history with each of the computer's characters, counted from finished matches."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from game.match.casting import owner_of
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.matches.summary import Summary


@dataclass(slots=True)
class Rivalry:
    #: The oldest first: 1 for a match that the player ended ahead of them, 0 for level and -1 for behind.
    leads: list[int] = field(default_factory=list)
    #: The player has won a match at which they sat.
    beaten: bool = False

    @property
    def won(self) -> int:
        return self.leads.count(1)

    @property
    def lost(self) -> int:
        return self.leads.count(-1)


def rivalries_of(home: Home, profile_id: str, game: str) -> dict[str, Rivalry]:
    """By character, for those who have been met. An empty id stands for the guest. Reads files."""
    own = profile_id if home.profiles.get(profile_id) else ""
    return rivalries_in(home.matches.finished(), game, lambda seat: seat.profile == own)


def person_at(seat: Seat) -> str:
    """A guest goes by their name."""
    return seat.profile or seat.name.casefold()


def beaten_in(matches: Iterable[Summary], game: str) -> dict[str, frozenset[str]]:
    """By `person_at`, the characters that each has beaten."""
    played: dict[str, list[Summary]] = defaultdict(list)
    for match in matches:
        for person in {person_at(seat) for seat in match.seats if seat.earns}:
            played[person].append(match)

    def beaten_by(person: str) -> frozenset[str]:
        rivalries = rivalries_in(played[person], game, lambda seat: person_at(seat) == person)
        return frozenset(name for name, rivalry in rivalries.items() if rivalry.beaten)

    return {person: beaten_by(person) for person in played}


def rivalries_in(
    matches: Iterable[Summary], game: str, is_player: Callable[[Seat], bool]
) -> dict[str, Rivalry]:
    """`matches` come the newest first. Levels and assisted matches are left out."""
    rivalries: dict[str, Rivalry] = {}
    for match in reversed(list(matches)):
        if match.game != game or match.assisted or match.level_title.texts or not match.winners:
            continue
        players = [index for index, seat in enumerate(match.seats) if seat.earns and is_player(seat)]
        # Of several guests at one table, none is the guest.
        if len(players) != 1:
            continue
        places = match.places
        own = places[players[0]]
        for seat, place in zip(match.seats, places, strict=True):
            if character := owner_of(seat):
                rivalry = rivalries.setdefault(character.id, Rivalry())
                rivalry.leads.append((own < place) - (own > place))
                rivalry.beaten |= own == 1 < place
    return rivalries
