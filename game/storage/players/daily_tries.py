"""A player's first try at each daily deal, which is the one that counts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.match.daily import level_called
from game.match.levels.level import Level
from game.storage.disk.documents import Schema
from game.storage.home import Home
from game.storage.players.high_scores import add_score, daily_table


@dataclass(frozen=True, slots=True)
class Try:
    match_id: str
    #: None until the match is over.
    score: int | None = None
    #: The expert's score, once it has been worked out.
    par: int | None = None


@dataclass(frozen=True, slots=True)
class Tries:
    #: By the id of the day's level.
    first: Mapping[str, Try] = field(default_factory=dict)

    def joined(self, other: "Tries") -> "Tries":
        """Of two tries on one day, its own holds."""
        return Tries({**other.first, **self.first})

    def without(self, other: "Tries") -> "Tries":
        return Tries({level: first for level, first in self.first.items() if level not in other.first})


TRIES = Schema("daily", Tries)


def first_try(home: Home, profile_id: str, level: Level) -> Try | None:
    return home.profiles.player_document(profile_id, TRIES).value.first.get(level.id)


def begin_try(home: Home, profile_id: str, level: Level, match_id: str) -> None:
    """Makes this match the first try, unless there is one. To walk away from a bad start gives no second."""
    if first_try(home, profile_id, level) is None:
        home.profiles.player_document(profile_id, TRIES).change(
            lambda tries: Tries({level.id: Try(match_id), **tries.first})
        )
        # Another copy of the game may be doing the same, and the file decides.
        home.flush()


def finish_try(home: Home, profile_id: str, level: Level, score: int) -> None:
    if (first := first_try(home, profile_id, level)) and first.score is None:
        _keep(home, profile_id, level, replace(first, score=score))


def unsettled_tries(home: Home, profile_id: str) -> list[tuple[Level, int]]:
    """The finished tries that still wait for the expert's score, each with its own."""
    return [
        (level, first.score)
        for level_id, first in home.profiles.player_document(profile_id, TRIES).value.first.items()
        if first.score is not None and first.par is None and (level := level_called(level_id))
    ]


def settle_try(home: Home, profile_id: str, level: Level, par: int) -> None:
    """Enters a finished try's lead over the expert in the high scores, once."""
    if (first := first_try(home, profile_id, level)) and first.score is not None and first.par is None:
        _keep(home, profile_id, level, replace(first, par=par))
        add_score(home, daily_table(level.game), profile_id, first.score - par)


def _keep(home: Home, profile_id: str, level: Level, first: Try) -> None:
    home.profiles.player_document(profile_id, TRIES).change(
        lambda tries: Tries({**tries.first, level.id: first})
    )
