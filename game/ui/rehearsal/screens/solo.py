"""The arcade of a regular, with its rivals, calendar and statistics."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from random import Random

from game.match.daily import daily_level
from game.match.rating import chance, ladder
from game.match.seats import Seat
from game.rules.game import Move
from game.storage.players.daily_tries import begin_try, finish_try
from game.storage.players.progress import award
from game.storage.players.ratings import Duel, Entry, Stage, enter
from game.ui.input.actions import Action
from game.ui.navigator import Navigator
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, played_until
from game.ui.scenes.results import ResultsScene

_DAYS_AGO = (1, 2, 3, 5, 6, 9, 10, 11, 12)
_MATCHES = 24


def _regular(door: Callable[[Navigator], object], driver: Driver) -> None:
    home, dice, members = driver.app.home, Random(3), ladder("elfer")
    for number in range(_MATCHES):
        rival = members[1 + number // 4]
        won = dice.random() < chance(members[7].rating("elfer"), rival.rating("elfer"))
        entry = Entry(str(number), 0, (Duel(1, rival.id, rival.rating("elfer")),))
        enter(home, "", "elfer", entry.ended((1, 2) if won else (2, 1)))
    for ago in _DAYS_AGO:
        day = date.today() - timedelta(days=ago)
        level = daily_level("elfer", day)
        begin_try(home, "", level, f"{day:%Y%m%d}-200000-0")
        finish_try(home, "", level, dice.randint(-60, 140))
        award(home, "", level, dice.randint(0, 3))
    driver.app.navigator.to_title()
    door(driver.app.navigator)


def rated_match(driver: Driver) -> tuple[Player, Move]:
    """A rated duel that the player is about to win, and the winning move."""
    rival = ladder("elfer")[3]
    seats = SOLO[0], Seat(rival.name, rival.bot, rival.id)
    record = played_until("elfer", seats, lambda view: view.turn is None and not view.hand, False, rounds=1)
    moves, home = record.rounds[0].moves, driver.app.home
    home.matches.save("rated", replace(record, rounds=(replace(record.rounds[0], moves=moves[:-1]),)))
    enter(home, "", "elfer", Entry("rated", 0, (Duel(1, rival.id, rival.rating("elfer")),), Stage.BEGUN))
    driver.app.navigator.continue_match("rated")
    player = Player(driver)
    player.await_turn()
    return player, moves[-1]


def _wall_with_odds(driver: Driver) -> None:
    driver.app.navigator.to_rivals("vri")
    driver.step()
    driver.hover("rival.amara")


def _pause(driver: Driver) -> None:
    rated_match(driver)
    driver.click("menu")


def _result(driver: Driver) -> None:
    player, last = rated_match(driver)
    player.make(last)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.settle()


SCREENS: Screens = {
    "solo-pause": _pause,
    "solo-result": _result,
    "solo-new": lambda driver: driver.app.navigator.to_arcade(),
    "solo-wall": partial(_regular, lambda navigator: navigator.rivals("elfer")),
    "solo-wall-vri": _wall_with_odds,
    "solo-calendar": partial(_regular, lambda navigator: navigator.calendar("elfer")),
    "solo-statistics": partial(_regular, lambda navigator: navigator.statistics()),
}
