"""One try at a puzzle, as its table and its verdict both need to know it."""

from collections.abc import Callable
from typing import NamedTuple

from game.match.levels.level import PLAYER
from game.match.puzzles.puzzle import Course, Puzzle
from game.play.puzzle_supply import Supply
from game.storage.players.puzzles import Solving
from game.ui.table.client import TableClient
from game.words import puzzles
from game.words.text import Text


class Ways(NamedTuple):
    onward: Callable[[], None]
    again: Callable[[], None]
    solution: Callable[[], None]
    leave: Callable[[], None]


class Attempt(NamedTuple):
    puzzle: Puzzle
    #: How many moves of the round came before the puzzle.
    start: int
    #: The solution plays itself.
    shown: bool
    before: Solving
    supply: Supply
    ways: Ways

    @property
    def counts(self) -> bool:
        return self.puzzle.id not in self.before.tried

    def course(self, client: TableClient) -> Course:
        return self.puzzle.course(client.view.history[self.start :])

    def comment(self, client: TableClient) -> Text:
        """What went wrong, or else the idea."""
        words, name, slip = (
            client.stage.presenter.words,
            client.seats[PLAYER + 1].name,
            self.course(client).slip,
        )
        if slip:
            return puzzles.what_went_wrong(words, self.puzzle, slip, name)
        return puzzles.idea(words, self.puzzle, client.view, name)
