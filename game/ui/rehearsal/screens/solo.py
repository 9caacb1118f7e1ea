"""The arcade of a regular, with its rivals, calendar and statistics."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random

from game.match.daily import daily_level
from game.match.rating import chance, ladder
from game.storage.players.daily_tries import begin_try, finish_try
from game.storage.players.progress import award
from game.storage.players.ratings import Duel, Entry, enter
from game.ui.navigator import Navigator
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens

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


SCREENS: Screens = {
    "solo-new": lambda driver: driver.app.navigator.to_arcade(),
    "solo-wall": partial(_regular, lambda navigator: navigator.rivals("elfer")),
    "solo-calendar": partial(_regular, lambda navigator: navigator.calendar("elfer")),
    "solo-statistics": partial(_regular, lambda navigator: navigator.statistics()),
}
