"""A season: three match days in a league of four, and a day of finals.

All follows from the draw and the player's results. The rivals' own matches are thrown from the season's seed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.match.rating import chance
from game.rules.dice import Dice

ROOMS = 4
TOP_ROOM = ROOMS - 1
#: One for each rival. The day after them is that of the finals.
LEAGUE_DAYS = 3
OPENING_ROUNDS, FINAL_ROUNDS = 1, 3
#: So many wins and draws in a room, over any number of seasons, also lead upstairs.
STAMPS = 5
#: The rivals are numbered from 0, by the day on which the player meets them.
PLAYER = LEAGUE_DAYS

_THROW = 10**6


@dataclass(frozen=True, slots=True)
class Member:
    character: str
    #: Theirs at the draw, so that results which have been shown never change.
    rating: Annotated[int, Meta(ge=-10_000, le=10_000)]


@dataclass(frozen=True, slots=True)
class Fixture:
    """One of the player's, from the moment it is dealt."""

    match_id: str
    #: 1 for a win, 0 for a draw and -1 for a loss. None while it is being played.
    lead: Annotated[int, Meta(ge=-1, le=1)] | None = None


class Duel(NamedTuple):
    one: int
    other: int
    #: That of `one`.
    lead: int


class Line(NamedTuple):
    """Of the league table."""

    who: int
    #: By match day.
    leads: tuple[int, ...]

    @property
    def points(self) -> int:
        """Two for a win and one for a draw."""
        return sum(self.leads) + len(self.leads)


class Outcome(Enum):
    STAYS = auto()
    WON_FINAL = auto()
    FULL_CARD = auto()
    TITLE = auto()

    @property
    def promotes(self) -> bool:
        return self in (Outcome.WON_FINAL, Outcome.FULL_CARD)


def thrown(odds: float, rounds: int, dice: Dice) -> int:
    """The lead in a match that goes to whoever wins more rounds."""
    lead = sum(1 if dice.below(_THROW) < odds * _THROW else -1 for _ in range(rounds))
    return (lead > 0) - (lead < 0)


@dataclass(frozen=True, slots=True)
class Season:
    #: Also tells it from other seasons. It has nothing to do with the cards.
    seed: int
    room: Annotated[int, Meta(ge=0, le=TOP_ROOM)]
    rivals: tuple[Member, Member, Member]
    house_rules: Mapping[str, bool | int | str]
    league_rounds: Annotated[int, Meta(ge=1, le=5)]
    #: Won in this room's earlier seasons.
    old_stamps: Annotated[int, Meta(ge=0)] = 0
    fixtures: Annotated[tuple[Fixture, ...], Meta(max_length=LEAGUE_DAYS + 1)] = ()
    #: Its ceremony has been held.
    closed: bool = False

    def __post_init__(self) -> None:
        if any(fixture.lead is None for fixture in self.fixtures[:-1]):
            raise ValueError("a match follows one that has no result")

    @property
    def leads(self) -> tuple[int, ...]:
        return tuple(fixture.lead for fixture in self.fixtures if fixture.lead is not None)

    @property
    def day(self) -> int:
        """The next to be played, from 0."""
        return len(self.leads)

    @property
    def is_over(self) -> bool:
        return self.day > LEAGUE_DAYS

    @property
    def running(self) -> str | None:
        """The id of the match that has been dealt and has no result."""
        return next((fixture.match_id for fixture in self.fixtures if fixture.lead is None), None)

    @property
    def stamps(self) -> int:
        return min(STAMPS, self.old_stamps + sum(lead >= 0 for lead in self.leads))

    @property
    def champion(self) -> int | None:
        """In the top room the strongest has a place in the final, since the title must be won from them."""
        strongest = max(range(LEAGUE_DAYS), key=lambda who: self.rivals[who].rating)
        return strongest if self.room == TOP_ROOM else None

    def dealt(self, day: int, match_id: str) -> "Season":
        """A day gets one match only."""
        is_due = day == self.day == len(self.fixtures) <= LEAGUE_DAYS
        return replace(self, fixtures=(*self.fixtures, Fixture(match_id))) if is_due else self

    def credited(self, match_id: str, lead: int) -> "Season":
        """A match gets one result only."""
        if match_id != self.running:
            return self
        return replace(self, fixtures=(*self.fixtures[:-1], Fixture(match_id, lead)))

    def rounds_on(self, day: int) -> int:
        return {0: OPENING_ROUNDS, LEAGUE_DAYS: FINAL_ROUNDS}.get(day, self.league_rounds)

    def opponent_on(self, day: int) -> int:
        if day < LEAGUE_DAYS:
            return day
        return next(who for pair in self.finals() if PLAYER in pair for who in pair if who != PLAYER)

    def other_duel(self, day: int) -> Duel:
        """Between the two whom the player does not meet that day."""
        one, other = sorted({*range(LEAGUE_DAYS)} - {self.opponent_on(day)})
        odds = chance(self.rivals[one].rating, self.rivals[other].rating)
        return Duel(one, other, thrown(odds, self.rounds_on(day), Dice("cup", self.seed, day)))

    def table(self, days: int = LEAGUE_DAYS) -> list[Line]:
        """After so many days at most. Level on points, the player is ahead, and the draw parts the rivals."""
        leads: dict[int, list[int]] = {who: [] for who in (PLAYER, *range(LEAGUE_DAYS))}
        for day, own in enumerate(self.leads[: min(days, LEAGUE_DAYS)]):
            for one, other, lead in (Duel(PLAYER, day, own), self.other_duel(day)):
                leads[one].append(lead)
                leads[other].append(-lead)
        return sorted((Line(who, tuple(each)) for who, each in leads.items()), key=lambda line: -line.points)

    def finals(self) -> tuple[list[int], list[int]]:
        """Who would play for first place and who for third, each pair in the order of the table."""
        order = [line.who for line in self.table()]
        best = sorted(order, key=lambda who: who != self.champion)[:2]
        return [who for who in order if who in best], [who for who in order if who not in best]

    @property
    def qualified(self) -> list[int]:
        """Those whose place in the final is given: until the league is over, only the champion's."""
        if self.day >= LEAGUE_DAYS:
            return self.finals()[0]
        return [] if self.champion is None else [self.champion]

    @property
    def in_final(self) -> bool:
        return PLAYER in self.finals()[0]

    def places(self) -> list[int]:
        """Of a season that is over, the winner first. A drawn final goes to the higher in the table."""
        one, other, lead = self.other_duel(LEAGUE_DAYS)
        own = self.leads[LEAGUE_DAYS]
        leads = {PLAYER: own, self.opponent_on(LEAGUE_DAYS): -own, one: lead, other: -lead}
        return [who for pair in self.finals() for who in sorted(pair, key=lambda who: -leads[who])]

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        final, lead = self.finals()[0], self.leads[LEAGUE_DAYS]
        if PLAYER in final and (lead > 0 or (lead == 0 and final[0] == PLAYER)):
            return Outcome.TITLE if self.room == TOP_ROOM else Outcome.WON_FINAL
        return Outcome.FULL_CARD if self.stamps == STAMPS and self.room < TOP_ROOM else Outcome.STAYS

    @property
    def next_room(self) -> int:
        return self.room + bool((outcome := self.outcome) and outcome.promotes)
