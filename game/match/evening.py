"""An evening: the matches that the same people play one after another, and their running score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.match.seats import Seat
from game.rules.game import Result, places_by


@dataclass(frozen=True, slots=True)
class Finisher:
    """One seat at the end of a match."""

    name: str
    portrait: str
    profile: str
    computer: bool
    place: int

    def is_same(self, other: "Finisher") -> bool:
        """A player may have been renamed, and a guest may have become a player of the same name."""
        if self.profile and other.profile:
            return self.profile == other.profile
        return (self.computer, self.name.casefold()) == (other.computer, other.name.casefold())


@dataclass(frozen=True, slots=True)
class Played:
    id: str
    finishers: tuple[Finisher, ...]
    #: Empty if the stored evening does not say.
    game: str = ""

    def points(self, finisher: Finisher) -> int:
        """One for each player left behind, so a duel's score is its wins."""
        return sum(other.place > finisher.place for other in self.finishers)

    def has_same_people(self, other: "Played") -> bool:
        """In any order. Computers may come and go."""
        ours, theirs = ([one for one in match.finishers if not one.computer] for match in (self, other))
        return len(ours) == len(theirs) and all(
            any(map(one.is_same, others)) for some, others in ((ours, theirs), (theirs, ours)) for one in some
        )


def is_worth_a_podium(matches: Sequence[Played]) -> bool:
    """One person's single match has had its podium already."""
    return len(matches) > 1 or sum(not one.computer for match in matches for one in match.finishers) > 1


class Standing(NamedTuple):
    #: As in their latest match.
    who: Finisher
    points: int
    wins: int
    #: The points of the evening's last match.
    gained: int
    place: int = 0


def match_places(results: Sequence[Result], totals: Sequence[int], winners: Sequence[int]) -> tuple[int, ...]:
    """By seat. Behind the winners, equal totals are parted by the places in the rounds."""
    # One game wants a low total and the other a high one; the gap to the winner ranks both.
    gaps = [abs(total - totals[winners[0]]) for total in totals]
    return places_by(
        [(gap, gap and sum(result.places[seat] for result in results)) for seat, gap in enumerate(gaps)]
    )


def finishers(seats: Sequence[Seat], places: Sequence[int]) -> tuple[Finisher, ...]:
    """A seat at which the computer stood in is still its person's."""
    return tuple(
        Finisher(seat.name, seat.portrait, seat.profile, not seat.afresh().is_human, place)
        for seat, place in zip(seats, places, strict=True)
    )


def standings(matches: Sequence[Played]) -> list[Standing]:
    """The leader first. Of equal points, more wins are ahead."""
    rows: list[Standing] = []
    for match in matches:
        # Each row is claimed once, so that two guests of one name keep a row each.
        unclaimed, rows = [row._replace(gained=0) for row in rows], []
        for finisher in match.finishers:
            before = next((row for row in unclaimed if row.who.is_same(finisher)), None)
            points, wins = (before.points, before.wins) if before else (0, 0)
            if before:
                unclaimed.remove(before)
            gained = match.points(finisher)
            rows.append(Standing(finisher, points + gained, wins + (finisher.place == 1), gained))
        rows += unclaimed
    places = places_by([(-row.points, -row.wins) for row in rows])
    placed = (row._replace(place=place) for row, place in zip(rows, places, strict=True))
    return sorted(placed, key=lambda row: (row.place, row.who.computer))
