"""The top-ten tables, in which a higher score is better.

Each player's ten best lie among their own documents, and a table is put together when it is read. Erasing a
profile therefore erases its entries, and those that it had pushed out come back.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from game.match.catalogue import TITLES
from game.rules.errors import BadInput, quoted, suggestion
from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home

PLACES = 10
RUSH = "rush"
#: For runs whose clock has waited for a voice.
RUSH_BY_EAR = "rush-by-ear"


def daily_table(game: str) -> str:
    return f"daily-{game}"


TABLES = (RUSH, RUSH_BY_EAR, *map(daily_table, TITLES))


class HighScore(NamedTuple):
    #: As the profile is now. All three are empty for the guest.
    name: str
    portrait: str
    profile: str
    score: int
    day: date


@dataclass(frozen=True, slots=True)
class _Score:
    score: int
    #: In local time.
    at: str
    #: Higher than that of every equal score before it, since the clock may have been set back.
    place_among_equals: int = 0

    def __post_init__(self) -> None:
        try:
            datetime.fromisoformat(self.at)
        except ValueError:
            raise BadInput(f"{quoted(self.at)} is not a time such as 2027-03-15T18:30:00") from None

    def rank(self) -> tuple[int, int, str]:
        """Of equal scores the earlier stays ahead."""
        return -self.score, self.place_among_equals, self.at


@dataclass(frozen=True, slots=True)
class _Scores:
    tables: Mapping[str, tuple[_Score, ...]] = field(default_factory=dict)

    def joined(self, other: "_Scores") -> "_Scores":
        both = {
            table: _best({*self.tables.get(table, ()), *scores}) for table, scores in other.tables.items()
        }
        return _Scores({**self.tables, **both})

    def without(self, other: "_Scores") -> "_Scores":
        left = {
            table: _best(set(own) - set(other.tables.get(table, ()))) for table, own in self.tables.items()
        }
        return _Scores({table: scores for table, scores in left.items() if scores})


def _best(scores: Iterable[_Score]) -> tuple[_Score, ...]:
    return tuple(sorted(scores, key=_Score.rank)[:PLACES])


SCORES = Schema("high-scores", _Scores, merge=join_both)


def top_ten(home: Home, table: str) -> list[HighScore]:
    """Reads every player's file."""
    return [entry for _, entry in _ranked(home, table)[:PLACES]]


def best_score(home: Home, table: str, profile_id: str) -> int | None:
    """The player's own best, whether or not it is in the top ten."""
    return max((kept.score for kept in _own(home, table, profile_id)), default=None)


def add_score(home: Home, table: str, profile_id: str, score: int, at: datetime | None = None) -> int | None:
    """Returns its place in the top ten, counted from 1. An empty id stands for the guest."""
    _check(table)
    earlier = [kept for kept, _ in _ranked(home, table)]
    behind = max((kept.place_among_equals + 1 for kept in earlier if kept.score == score), default=0)
    new = _Score(score, (at or datetime.now()).isoformat(timespec="microseconds"), behind)

    def added(scores: _Scores) -> _Scores:
        return _Scores({**scores.tables, table: _best((*scores.tables.get(table, ()), new))})

    place = 1 + sum(kept.score >= score for kept in earlier)
    home.profiles.player_document(profile_id, SCORES).change(added)
    return place if place <= PLACES else None


def _check(table: str) -> str:
    if table not in TABLES:
        raise BadInput(f"there is no high-score table {quoted(table)}: {suggestion(table, TABLES)}")
    return table


def _own(home: Home, table: str, profile_id: str) -> tuple[_Score, ...]:
    return home.profiles.player_document(profile_id, SCORES).value.tables.get(_check(table), ())


def _ranked(home: Home, table: str) -> list[tuple[_Score, HighScore]]:
    players = [("", "", ""), *((each.name, each.portrait, each.id) for each in home.profiles.all())]
    rows = [
        (kept, HighScore(name, portrait, profile_id, kept.score, datetime.fromisoformat(kept.at).date()))
        for name, portrait, profile_id in players
        for kept in _own(home, table, profile_id)
    ]
    # On its way from the guest to a profile, a score lies with both.
    moved = {kept for kept, entry in rows if entry.profile}
    return sorted(
        (row for row in rows if row[1].profile or row[0] not in moved), key=lambda row: row[0].rank()
    )
