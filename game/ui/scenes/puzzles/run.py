"""Leads from one puzzle to the next, and to another try or the solution in between."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.ai.worker import Worker
from game.match.puzzles.puzzle import Puzzle
from game.play.opening import Opener
from game.play.puzzle_mode import PuzzleMode
from game.play.puzzle_supply import Supply
from game.play.runner import Runner
from game.storage.home import Home
from game.ui import cast
from game.ui.navigator import Navigator
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.puzzles.attempt import Attempt, Ways
from game.ui.scenes.puzzles.decoration import PuzzleDecoration


class PuzzleRun:
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        worker: Worker,
        chance: Random,
        opener: Opener,
        show_table: Callable[[Runner, Decoration], object],
        game: str,
    ) -> None:
        self._navigator, self._opener, self._show_table = navigator, opener, show_table
        (self._seat,) = cast.filled([cast.current_seat(home)])
        self._supply = Supply(home, worker, chance, self._seat.profile, game)

    def serve(self) -> None:
        self._open(self._supply.serve(), shown=False)

    def _open(self, puzzle: Puzzle, shown: bool) -> None:
        supply, record = self._supply, puzzle.record(self._seat)
        ways = Ways(
            self.serve, partial(self._open, puzzle, False), partial(self._open, puzzle, True), self._leave
        )
        attempt = Attempt(puzzle, len(record.rounds[0].moves), shown, supply.solving, supply, ways)
        if shown:
            supply.settle(puzzle, solved=False)
        mode = PuzzleMode(puzzle, record, None if shown else partial(supply.settle, puzzle))
        self._show_table(self._opener.unsaved(record, mode), PuzzleDecoration(self._navigator, attempt))

    def _leave(self) -> None:
        self._supply.stop()
        self._navigator.to_arcade()
