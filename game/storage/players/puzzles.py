"""A player's puzzle rating and streak in each game, and the puzzles that wait for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game.match.puzzles.puzzle import Puzzle, Theme
from game.shipped import ASSETS
from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home

#: They are served until the machine has made some.
STARTERS = ASSETS / "puzzles" / "starters.json"

_Count = Annotated[int, Meta(ge=0)]


@dataclass(frozen=True, slots=True)
class Solving:
    """In one game."""

    rating: Annotated[float, Meta(gt=-1e5, lt=1e5)] = 800
    #: The rating's standard deviation.
    doubt: Annotated[float, Meta(gt=0, lt=1e5)] = 110
    streak: _Count = 0
    best_streak: _Count = 0
    #: By id, whether the first try solved it.
    tried: Mapping[str, bool] = field(default_factory=dict)
    #: It stays until its first try is decided, so to leave is no way round it.
    current: Puzzle | None = None
    ready: tuple[Puzzle, ...] = ()
    #: Of the last few that were served, the latest last.
    themes: tuple[Theme, ...] = ()
    #: The ids of the latest matches that have been searched for mistakes.
    searched: tuple[str, ...] = ()

    @property
    def solved(self) -> int:
        return sum(self.tried.values())

    def joined(self, other: "Solving") -> "Solving":
        """The rating and the streak are those of whoever has tried more."""
        longer = other if len(other.tried) > len(self.tried) else self
        best_streak = max(self.best_streak, other.best_streak)
        return replace(longer, best_streak=best_streak, tried={**other.tried, **self.tried})


@dataclass(frozen=True, slots=True)
class Puzzles:
    games: Mapping[str, Solving] = field(default_factory=dict)

    def joined(self, other: "Puzzles") -> "Puzzles":
        both = {game: own.joined(other.games.get(game, own)) for game, own in self.games.items()}
        return Puzzles({**other.games, **both})

    def without(self, other: "Puzzles") -> "Puzzles":
        return Puzzles({game: own for game, own in self.games.items() if game not in other.games})


PUZZLES = Schema("puzzles", Puzzles, merge=join_both)


class PuzzleFigures(NamedTuple):
    #: At the first try.
    solved: int
    best_streak: int


def solving_of(home: Home, profile_id: str, game: str) -> Solving:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    return home.profiles.player_document(profile_id, PUZZLES).value.games.get(game, Solving())


def puzzle_figures(home: Home, profile_id: str) -> PuzzleFigures:
    """Solved in both games together, and the longer of their best streaks. Reads the file."""
    games = [Solving(), *home.profiles.player_document(profile_id, PUZZLES).value.games.values()]
    return PuzzleFigures(sum(each.solved for each in games), max(each.best_streak for each in games))


def change_solving(home: Home, profile_id: str, game: str, edit: Callable[[Solving], Solving]) -> Solving:
    document = home.profiles.player_document(profile_id, PUZZLES)
    document.change(lambda old: Puzzles({**old.games, game: edit(old.games.get(game, Solving()))}))
    return document.value.games[game]


@cache
def starters(game: str) -> tuple[Puzzle, ...]:
    every = msgspec.json.decode(STARTERS.read_bytes(), type=list[Puzzle])
    return tuple(puzzle for puzzle in every if puzzle.game == game)
