"""The cabinet, and a trophy's plaque."""

from datetime import date
from functools import partial

from game.match.deeds import Deeds
from game.match.trophies import TROPHIES, Deed
from game.match.unlocks import Part
from game.storage.players.cabinet import credit, mark_seen
from game.storage.players.collection import choose, collect, unwrap
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens


def _cabinet(pointed_at: str, driver: Driver) -> None:
    home = driver.app.home
    player = home.profiles.create("Grandma Hildegard", "owl").id
    driver.app.preferences.change(profile=player)
    best = {Deed.RUN: 6, Deed.COMEBACK: 12, Deed.PAIRS: 4, Deed.RUSH: 1400, Deed.STARS: 44, Deed.MARGIN: 7}
    best |= {Deed.DAILY_STREAK: 8, Deed.SEATS: 5, Deed.OUTRANKED: 7, Deed.EVENING: 9}
    counts = {Deed.WINS: 31, Deed.DAYS: 15, Deed.RIVALS: 8, Deed.CAUGHT: 2, Deed.MIXED_PAIRS: 6}
    named = {deed: [*map(str, range(count))] for deed, count in counts.items()}
    credit(home, player, (Deeds(best, named), date(2027, 3, 15)))
    mark_seen(home, player)
    credit(home, player, (Deeds({Deed.PHONES: 1}), date(2027, 3, 16)))
    for prize in collect(home, player):
        unwrap(home, player, prize.design)
    choose(home, player, Part.BACK, "selbu")
    driver.app.navigator.cabinet()
    driver.wait(0.4)
    if pointed_at:
        driver.hover(pointed_at)


def _plaques(driver: Driver) -> None:
    driver.app.navigator.arcade()
    longest = [trophy for trophy in TROPHIES if trophy.id in ("armchair", "parrot", "net")]
    driver.app.navigator.plaques.add(longest, "Grandma Hildegard")
    driver.wait(1.8)


SCREENS: Screens = {
    "cabinet-empty": lambda driver: driver.app.navigator.cabinet(),
    "cabinet": partial(_cabinet, ""),
    "cabinet-progress": partial(_cabinet, "trophy.parrot"),
    "cabinet-prize": partial(_cabinet, "back.rose"),
    "cabinet-plaques": _plaques,
}
