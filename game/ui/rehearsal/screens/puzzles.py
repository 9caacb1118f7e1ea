"""Endless puzzles: at the table, solved, missed, and with the solution shown."""

from dataclasses import replace
from functools import partial

from game.match.puzzles.puzzle import Puzzle, Theme
from game.storage.players.puzzles import change_solving, starters
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens import Screens
from game.ui.scenes.puzzles.attempt import Attempt
from game.ui.scenes.puzzles.decoration import PuzzleDecoration
from game.ui.scenes.puzzles.verdict import PuzzleVerdict
from game.ui.scenes.table import TableScene

_STREAK = 6


def open_puzzle(driver: Driver, puzzle: Puzzle) -> None:
    """With a full shelf, so that no more are made."""
    ready = starters(puzzle.game)
    change_solving(
        driver.app.home,
        driver.app.home.settings.profile,
        puzzle.game,
        lambda old: replace(old, current=puzzle, ready=ready, streak=_STREAK, best_streak=_STREAK),
    )
    driver.app.navigator.puzzles(puzzle.game)


def attempt_at(driver: Driver) -> Attempt:
    decoration = driver.scene(TableScene).decoration
    assert isinstance(decoration, PuzzleDecoration)
    return decoration.attempt


def play_puzzle(driver: Driver, manner: Manner = Manner.CLICK, falls_in: bool = False) -> None:
    """Up to its verdict. Whoever `falls_in` makes the first wrong move that there is."""
    player, attempt = Player(driver, manner), attempt_at(driver)
    client = player.client

    def must_choose() -> bool:
        is_idle = client.director.busy or client.latest.forced or attempt.course(client).is_over
        return client.may_lay and not is_idle

    while True:
        driver.until(lambda: isinstance(driver.app.stack.top, PuzzleVerdict) or must_choose())
        if isinstance(driver.app.stack.top, PuzzleVerdict):
            return
        right = attempt.puzzle.steps[attempt.course(client).step].right
        wrong = [move for move in client.view.legal if move not in right and move != "draw"]
        driver.wait(0.4)
        player.make(next(iter((falls_in and wrong) or right)))


def starter(game: str, theme: Theme) -> Puzzle:
    return min((each for each in starters(game) if each.theme is theme), key=lambda each: each.grade)


def _table(game: str, theme: Theme, driver: Driver) -> None:
    open_puzzle(driver, starter(game, theme))


def _verdict(game: str, theme: Theme, falls_in: bool, driver: Driver) -> None:
    _table(game, theme, driver)
    play_puzzle(driver, falls_in=falls_in)


SCREENS: Screens = {
    "puzzle-elfer": partial(_table, "elfer", Theme.SQUEEZE),
    "puzzle-vri": partial(_table, "vri", Theme.DUEL),
    "puzzle-solved": partial(_verdict, "vri", Theme.EIGHT, False),
    "puzzle-missed": partial(_verdict, "vri", Theme.DEAD_END, True),
}
