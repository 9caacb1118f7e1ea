"""The stars that a player has won, and the levels that they open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from game.match.levels.level import Level
from game.match.levels.level_format import STARS
from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home

#: So many levels that are not yet won stand open, so that one hard level never bars the way.
OPEN_AHEAD = 2
_HINTED_KEPT = 500


@dataclass(frozen=True, slots=True)
class Progress:
    #: The most stars won in one match, by level id. Ids of levels that are gone are kept.
    best: Mapping[str, Annotated[int, Meta(ge=0, le=STARS)]] = field(default_factory=dict)
    #: The ids of the matches in which a hint has cost the third star, the latest last.
    hinted: tuple[str, ...] = ()

    def stars(self, level: Level) -> int:
        return self.best.get(level.id, 0)

    def total(self, levels: Sequence[Level]) -> int:
        return sum(map(self.stars, levels))

    def unlocked(self, tour: Sequence[Level]) -> list[Level]:
        """All up to the furthest level won, and the next two. A new level therefore never locks one."""
        reached = max((number for number, level in enumerate(tour, 1) if self.stars(level)), default=0)
        return list(tour[: reached + OPEN_AHEAD])

    def joined(self, other: "Progress") -> "Progress":
        new = other.without(self)
        return Progress({**self.best, **new.best}, (self.hinted + new.hinted)[-_HINTED_KEPT:])

    def without(self, other: "Progress") -> "Progress":
        return Progress(
            {level: stars for level, stars in self.best.items() if stars > other.best.get(level, 0)},
            tuple(match_id for match_id in self.hinted if match_id not in other.hinted),
        )


PROGRESS = Schema("progress", Progress, merge=join_both)


def progress_of(home: Home, profile_id: str) -> Progress:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    return home.profiles.player_document(profile_id, PROGRESS).value


def award(home: Home, profile_id: str, level: Level, stars: int) -> None:
    """Keeps the stars if they are the player's best at this level."""
    document = home.profiles.player_document(profile_id, PROGRESS)
    if stars > document.value.stars(level):
        document.change(lambda progress: progress.joined(Progress({level.id: stars})))


def note_hint(home: Home, profile_id: str, match_id: str) -> None:
    home.profiles.player_document(profile_id, PROGRESS).change(
        lambda progress: progress.joined(Progress(hinted=(match_id,)))
    )
