"""A player's trophies, and the deeds that count towards them.

A deed is a best figure or a set of names, so a match may be credited twice, and in any order.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from msgspec import Meta

from game.match.catalogue import TITLES
from game.match.deeds import Deeds
from game.match.rating import ladder
from game.match.trophies import TROPHIES, Deed, Trophy
from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.cup import cup_figures
from game.storage.players.daily_calendar import days_of, longest_streak
from game.storage.players.high_scores import RUSH, RUSH_BY_EAR, best_score
from game.storage.players.progress import progress_of
from game.storage.players.puzzles import puzzle_figures
from game.storage.players.ratings import RATINGS

#: No trophy or prize asks for more different things. Only the matches are all kept, to know what is credited.
_MOST_NAMED = 100


@dataclass(frozen=True, slots=True)
class Cabinet:
    #: By trophy. Trophies and deeds that this version does not know are kept.
    won: Mapping[str, date] = field(default_factory=dict)
    #: The trophies that have been looked at in the cabinet.
    seen: tuple[str, ...] = ()
    #: Both by deed.
    best: Mapping[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    named: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def reached(self, deed: Deed) -> int:
        if deed is Deed.TROPHIES:
            return sum(trophy.id in self.won for trophy in TROPHIES)
        return len(self.named.get(deed, ())) or self.best.get(deed, 0)

    def credited(self, deeds: Deeds, day: date) -> "Cabinet":
        best = {deed.value: figure for deed, figure in deeds.best.items() if figure > 0}
        named = {deed.value: tuple(names) for deed, names in deeds.named.items()}
        return self.joined(Cabinet(best=best, named=named)).awarded(day)

    def awarded(self, day: date) -> "Cabinet":
        due = {trophy.id: day for trophy in TROPHIES if self.reached(trophy.deed) >= trophy.needed}
        return replace(self, won={**due, **self.won})

    def joined(self, other: "Cabinet") -> "Cabinet":
        won = {trophy: min(day, self.won.get(trophy, day)) for trophy, day in other.won.items()}
        best = {deed: max(figure, self.best.get(deed, 0)) for deed, figure in other.best.items()}
        named = {
            deed: _both(self.named.get(deed, ()), names)[: None if deed == Deed.MATCHES else _MOST_NAMED]
            for deed, names in other.named.items()
        }
        seen = _both(self.seen, other.seen)
        return Cabinet({**self.won, **won}, seen, {**self.best, **best}, {**self.named, **named})

    def without(self, other: "Cabinet") -> "Cabinet":
        """The matches stay known, or those that the guest keeps would earn the same trophies again."""
        return Cabinet(
            {trophy: day for trophy, day in self.won.items() if trophy not in other.won},
            tuple(trophy for trophy in self.seen if trophy not in other.won),
            {deed: figure for deed, figure in self.best.items() if deed not in other.best},
            {
                deed: all_
                for deed, all_ in self.named.items()
                if deed == Deed.MATCHES or deed not in other.named
            },
        )


def _both(some: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(some + others))


CABINET = Schema("trophies", Cabinet, merge=join_both)


def cabinet_of(home: Home, profile_id: str) -> Cabinet:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    return home.profiles.player_document(profile_id, CABINET).value


def credit(home: Home, profile_id: str, *deeds: tuple[Deeds, date]) -> list[Trophy]:
    """Adds these, the oldest first, and what the player's other documents show. Returns the new trophies."""
    document = home.profiles.player_document(profile_id, CABINET)
    before = after = document.value
    for done, day in (*deeds, (_standing(home, profile_id), date.today())):
        after = after.credited(done, day)
    if after != before:
        document.change(lambda old: old.joined(after))
    return [trophy for trophy in TROPHIES if trophy.id in after.won and trophy.id not in before.won]


def mark_seen(home: Home, profile_id: str) -> None:
    document = home.profiles.player_document(profile_id, CABINET)
    if unseen := tuple(trophy for trophy in document.value.won if trophy not in document.value.seen):
        document.change(lambda old: old.joined(Cabinet(seen=unseen)))


def _standing(home: Home, profile_id: str) -> Deeds:
    """It reads no match, so its cost does not grow with the history."""
    progress = progress_of(home, profile_id)
    ratings = home.profiles.player_document(profile_id, RATINGS).value
    rush = max(best_score(home, table, profile_id) or 0 for table in (RUSH, RUSH_BY_EAR))
    deeds = Deeds({Deed.STARS: sum(progress.best.values()), Deed.RUSH: rush})
    cup = cup_figures(home, profile_id)
    deeds.reach(Deed.PROMOTIONS, cup.promotions)
    deeds.reach(Deed.CUPS, cup.titles)
    deeds.reach(Deed.PUZZLE_STREAK, puzzle_figures(home, profile_id).best_streak)
    if progress.best:
        deeds.reach(Deed.TOURS, sum(all(map(progress.stars, tour(game))) for game in TITLES))
    for game in TITLES:
        deeds.reach(Deed.DAILY_STREAK, longest_streak(days_of(home, profile_id, game)))
    for game in ratings.games:
        best = ratings.summed_up(game).best
        deeds.reach(Deed.OUTRANKED, sum(character.rating(game) < best for character in ladder(game)))
    return deeds
