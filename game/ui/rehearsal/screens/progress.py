"""Prizes, and the guest's progress on its way to a player."""

from datetime import date
from functools import partial

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.daily import daily_level, score
from game.match.levels.autoplay import play_out
from game.match.seats import Seat
from game.match.unlocks import UNLOCKS
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.cabinet import credit
from game.storage.players.collection import collect
from game.storage.players.daily_tries import begin_try, finish_try
from game.storage.players.high_scores import RUSH, add_score
from game.storage.players.progress import award
from game.storage.players.tutorials import mark_learnt
from game.ui.cast import filled
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rewards import Prize
from game.ui.scenes.prize import PrizeScene

_DAILY = daily_level("vri", date(2027, 3, 15))


def _win_stars(home: Home) -> None:
    for level in tour("elfer")[:6]:
        award(home, "", level, 3)


def _play_as_guest(home: Home) -> None:
    record = play_out(_DAILY, _DAILY.record(Seat("")), partial(choose, INSTANT_BOT), 0)
    home.matches.save("daily", record)
    begin_try(home, "", _DAILY, "daily")
    finish_try(home, "", _DAILY, score(record))
    _win_stars(home)
    add_score(home, RUSH, "", 1240)
    mark_learnt(home, "", "vri")
    credit(home, "")
    collect(home, "")


def _prize(table: bool, seconds: float, driver: Driver) -> None:
    if table:
        _win_stars(driver.app.home)
    else:
        add_score(driver.app.home, RUSH, "", 1240)
    driver.app.navigator.cabinet()
    driver.wait(seconds)


def _worn_prizes(driver: Driver) -> None:
    app, guests = driver.app, filled([Seat("Kari"), Seat("Ola")])
    prizes = [Prize(UNLOCKS[0], guest, worn=True) for guest in guests]
    app.navigator.push(PrizeScene(app.navigator, app.audio, app.preferences, prizes, list, list))
    driver.settle()


def _hub(driver: Driver) -> None:
    _play_as_guest(driver.app.home)
    driver.app.navigator.to_arcade()


def _invitation(driver: Driver) -> None:
    _hub(driver)
    driver.app.navigator.invite_guest()


def _players(driver: Driver, *presses: str) -> None:
    _play_as_guest(driver.app.home)
    driver.app.home.profiles.create("Grandma Hildegard", "owl")
    driver.app.navigator.players()
    for name in presses:
        driver.wait(0.4)
        driver.click(name)


def _daily_card(driver: Driver) -> None:
    _hub(driver)
    driver.app.navigator.level_card(_DAILY)


def _title(driver: Driver) -> None:
    mark_learnt(driver.app.home, "", "elfer")
    driver.app.navigator.to_title()


SCREENS: Screens = {
    "progress-prize-wrapped": partial(_prize, False, 0),
    "progress-prize-worn": _worn_prizes,
    "progress-prize-back": partial(_prize, False, 2),
    "progress-prize-table": partial(_prize, True, 2),
    "progress-hub": _hub,
    "progress-title": _title,
    "progress-invitation": _invitation,
    "progress-players": _players,
    "progress-offer": lambda driver: _players(driver, "inherit"),
    "progress-moved": lambda driver: _players(driver, "inherit", "bring"),
    "progress-daily-card": _daily_card,
}
