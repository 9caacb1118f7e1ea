"""A player's rated matches, from which the rating in each game follows.

A match is entered as lost when it begins, and only playing it to the end changes that. So there is nothing to
catch when one is left, deleted or killed, and since entries go by the match's id, none can count twice.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import reduce
from typing import Annotated

from msgspec import Meta

from game.match.catalogue import check_game
from game.match.rating import Rating, after_match, first_rating
from game.storage.disk.documents import Schema
from game.storage.home import Home
from game.storage.matches.summary import Summary

#: So many matches of each game are kept, since the file is read and written while one is played.
KEPT_MATCHES = 100

_Points = Annotated[int, Meta(ge=-10_000, le=10_000)]
_Value = Annotated[float, Meta(ge=-10_000, le=10_000)]
_Doubt = Annotated[float, Meta(ge=0, le=10_000)]


class Stage(StrEnum):
    """In the order in which a match passes them."""

    #: The player has not moved, and nothing is at stake yet.
    DEALT = auto()
    BEGUN = auto()
    #: Its save cannot be found any more.
    GONE = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Duel:
    seat: Annotated[int, Meta(ge=0)]
    character: str
    #: Theirs, at the time.
    rating: _Points
    #: 1 if the player ended ahead of them, 0 if level.
    lead: Annotated[int, Meta(ge=-1, le=1)] = -1


@dataclass(frozen=True, slots=True)
class Entry:
    match_id: str
    #: The player's.
    seat: Annotated[int, Meta(ge=0)]
    duels: tuple[Duel, ...]
    stage: Stage = Stage.DEALT
    #: Then it cannot raise the rating.
    hinted: bool = False
    #: By a take-back, a change of seats or a look at a rival's hand. The loss stands.
    given_up: bool = False
    #: The player's, after this match.
    rating: _Value = 0
    doubt: _Doubt = 0

    def ended(self, places: Sequence[int]) -> "Entry":
        """`places` are by seat."""
        own = places[self.seat]
        duels = (
            replace(duel, lead=(own < places[duel.seat]) - (own > places[duel.seat])) for duel in self.duels
        )
        return replace(self, duels=tuple(duels), stage=Stage.OVER)

    def applied_to(self, before: Rating) -> Rating:
        if self.stage is Stage.DEALT:
            return before
        after = after_match(before, ((duel.rating, duel.lead) for duel in self.duels))
        return before if self.hinted and after.value > before.value else after


@dataclass(frozen=True, slots=True)
class Past:
    """What is left of the matches that are no longer kept."""

    rating: _Value
    doubt: _Doubt
    best: _Value
    matches: Annotated[int, Meta(ge=0)] = 0

    def followed_by(self, entry: Entry) -> "Past":
        counts = entry.stage is not Stage.DEALT
        return Past(entry.rating, entry.doubt, max(self.best, entry.rating), self.matches + counts)


@dataclass(frozen=True, slots=True)
class Ratings:
    #: By game, the latest last.
    games: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    earlier: Mapping[str, Past] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for game in self.games:
            check_game(game)

    def entry(self, game: str, match_id: str) -> Entry | None:
        return next((each for each in self.games.get(game, ()) if each.match_id == match_id), None)

    def rating(self, game: str) -> int:
        return round(self.summed_up(game).rating)

    def summed_up(self, game: str) -> Past:
        return reduce(Past.followed_by, self.games.get(game, ()), self._past(game))

    def _past(self, game: str) -> Past:
        first = first_rating(game)
        return self.earlier.get(game) or Past(first.value, first.doubt, first.value)

    def course(self, game: str) -> list[int]:
        """The rating before the matches that are kept, and after each that counts."""
        counted = (each.rating for each in self.games.get(game, ()) if each.stage is not Stage.DEALT)
        return [*map(round, (self._past(game).rating, *counted))]

    def paused(self, game: str) -> list[str]:
        """The ids of the matches that count as lost, but can still be won."""
        return [each.match_id for each in self.games.get(game, ()) if each.stage is Stage.BEGUN]

    def entered(self, game: str, entry: Entry) -> "Ratings":
        """With this as the latest match, unless the match has been entered at a later stage or is over."""
        known, stages = self.entry(game, entry.match_id), list(Stage)
        if known and (known.stage is Stage.OVER or stages.index(known.stage) > stages.index(entry.stage)):
            return self
        entry = replace(entry, hinted=entry.hinted or bool(known and known.hinted))
        return self.rewritten(game, {entry.match_id}, [entry])

    def struck(self, game: str, match_id: str) -> "Ratings":
        return self.rewritten(game, {match_id}, [])

    def joined(self, other: "Ratings") -> "Ratings":
        """The other's matches follow its own."""
        inherited = {game: past for game, past in other.earlier.items() if game not in self.games}
        ratings = replace(self, earlier={**inherited, **self.earlier})
        for game, entries in other.games.items():
            known = {each.match_id: each for each in self.games.get(game, ())}
            for entry in entries:
                if known.get(entry.match_id, entry) != entry:
                    ratings = ratings.entered(game, entry)
            ratings = ratings.rewritten(game, set(), [one for one in entries if one.match_id not in known])
        return ratings

    def without(self, other: "Ratings") -> "Ratings":
        ratings = replace(
            self, earlier={game: past for game, past in self.earlier.items() if game not in other.earlier}
        )
        for game, entries in other.games.items():
            ratings = ratings.rewritten(game, {each.match_id for each in entries}, [])
        return ratings

    def rewritten(self, game: str, dropped: set[str], added: Iterable[Entry]) -> "Ratings":
        """All that follows the first change is rated again."""
        old = self.games.get(game, ())
        first = next((index for index, each in enumerate(old) if each.match_id in dropped), len(old))
        entries, past = list(old[:first]), self._past(game)
        for entry in (*(each for each in old[first:] if each.match_id not in dropped), *added):
            before = entries[-1] if entries else past
            value, doubt = entry.applied_to(Rating(before.rating, before.doubt))
            entries.append(replace(entry, rating=value, doubt=doubt))
        games = {**self.games, game: tuple(entries[-KEPT_MATCHES:])}
        aged = entries[:-KEPT_MATCHES]
        earlier = {**self.earlier, game: reduce(Past.followed_by, aged, past)} if aged else self.earlier
        return Ratings({name: kept for name, kept in games.items() if kept}, earlier)


def _with_changes(found: Ratings, base: Ratings, kept: Ratings) -> Ratings:
    """An unchanged match may have aged out of `found`, and must not come back."""
    changed = {
        game: tuple(entry for entry in entries if entry not in base.games.get(game, ()))
        for game, entries in kept.games.items()
    }
    return found.joined(replace(kept, games=changed))


RATINGS = Schema("ratings", Ratings, merge=_with_changes)


def enter(home: Home, profile_id: str, game: str, entry: Entry) -> Ratings:
    document = home.profiles.player_document(profile_id, RATINGS)
    document.change(lambda old: old.entered(game, entry))
    return document.value


def strike(home: Home, profile_id: str, game: str, match_id: str) -> None:
    home.profiles.player_document(profile_id, RATINGS).change(lambda old: old.struck(game, match_id))


def ratings_of(home: Home, profile_id: str) -> Ratings:
    """An empty id, or that of an erased profile, stands for the guest. Reads files."""
    document = home.profiles.player_document(profile_id, RATINGS)
    for game, entries in document.value.games.items():
        for entry in entries:
            if entry.stage in (Stage.DEALT, Stage.BEGUN):
                _catch_up(home, profile_id, game, entry)
    return document.value


def _catch_up(home: Home, profile_id: str, game: str, entry: Entry) -> None:
    """For a match that has been deleted, or whose last move was saved just before a kill."""
    match = home.matches.summary(entry.match_id)
    if (match and not match.winners) or home.matches.is_open_elsewhere(entry.match_id):
        return
    if match and _is_as_entered(match, entry):
        enter(home, profile_id, game, entry.ended(match.places))
    elif entry.stage is Stage.DEALT:
        strike(home, profile_id, game, entry.match_id)
    else:
        enter(home, profile_id, game, replace(entry, stage=Stage.GONE))


def _is_as_entered(match: Summary, entry: Entry) -> bool:
    seats = {entry.seat, *(duel.seat for duel in entry.duels)}
    return seats == set(range(len(match.seats))) and match.seats[entry.seat].earns and not match.assisted
