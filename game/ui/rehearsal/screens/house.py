"""Settings, players, saved matches and typing."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from game.match.record import Record
from game.match.seats import Seat
from game.storage.profiles import Profile
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family, played_until, sit
from game.ui.scene import Scene

_PORTRAITS = ("fox", "owl", "cat", "greta", "bear", "liesl")


def show(driver: Driver, scene: Scene, *clicks: str) -> None:
    visit(driver, partial(driver.app.navigator.push, scene), *clicks)


def visit(driver: Driver, open_screen: Callable[[], object], *clicks: str) -> None:
    open_screen()
    driver.wait(0.4)
    for name in clicks:
        driver.click(name)


@cache
def bare_match(game: str, seats: int, finished: bool) -> Record:
    """Of one round that is over, or of three of which the second has begun."""
    table = family(seats)
    if finished:
        return played_until(game, table, lambda view: view.results, rounds=1)
    return played_until(game, table, lambda view: view.results and view.legal, rounds=3)


def move_in(driver: Driver) -> list[Profile]:
    """Six players who have met one another and the computer."""
    home = driver.app.home
    profiles = [
        home.profiles.create(seat.name, face) for seat, face in zip(family(6), _PORTRAITS, strict=True)
    ]
    driver.app.preferences.change(profile=profiles[0].id)
    people = [Seat(profile.name, portrait=profile.portrait, profile=profile.id) for profile in profiles]
    tables = [
        ("elfer", (people[0], Seat("Otto", "casual", "otto"))),
        ("elfer", (Seat("Konrad", "master", "konrad"), people[0])),
        ("vri", (people[1], people[0])),
        ("elfer", tuple(people)),
        ("vri", (people[0], people[1])),
        ("vri", (people[0], people[2])),
    ]
    for number, (game, seats) in enumerate(tables):
        for finished in (True, False)[: 1 + number % 2]:
            record = replace(bare_match(game, len(seats), finished), seats=seats, assisted=number == 4)
            home.matches.save(f"{number}-{finished}", record)
    return profiles


def _settings(driver: Driver, *clicks: str) -> None:
    visit(driver, driver.app.navigator.settings, *clicks)


def _furnished(driver: Driver, open_screen: Callable[[], object], *clicks: str) -> None:
    move_in(driver)
    visit(driver, open_screen, *clicks)


def _typing(text: str, driver: Driver) -> None:
    digits = text.isdigit()
    ask = partial(driver.app.navigator.ask_text, "Deal number" if digits else "Name", text)
    visit(driver, partial(ask, 9 if digits else 24, lambda _text: None, digits))


def _keys_at_table(driver: Driver) -> None:
    sit(driver, played_until("vri", SOLO, lambda view: view.turn == 0 and view.history))
    driver.settle()
    driver.press(Action.LIST_KEYS)


SCREENS: Screens = {
    "settings-look": _settings,
    "settings-sound": lambda driver: _settings(driver, "tab.sound"),
    "settings-speech": lambda driver: _settings(driver, "tab.person"),
    "keys": lambda driver: driver.press(Action.LIST_KEYS),
    "keys-at-table": _keys_at_table,
    "settings-play": lambda driver: _settings(driver, "tab.dice"),
    "settings-keys": lambda driver: _settings(driver, "tab.keyboard"),
    "settings-pads": lambda driver: _settings(driver, "tab.gamepad"),
    "settings-saved": lambda driver: _settings(driver, "saved"),
    "settings-rebinding": lambda driver: _settings(driver, "tab.keyboard", "bind.draw"),
    "players": lambda driver: _furnished(driver, driver.app.navigator.players),
    "players-erase": lambda driver: _furnished(driver, driver.app.navigator.players, "erase"),
    "players-none": lambda driver: visit(driver, driver.app.navigator.players),
    "players-editor": lambda driver: _furnished(driver, driver.app.navigator.players, "edit"),
    "matches-unfinished": lambda driver: _furnished(driver, driver.app.navigator.matches),
    "matches-finished": lambda driver: _furnished(driver, driver.app.navigator.matches, "finished.True"),
    "matches-none": lambda driver: visit(driver, driver.app.navigator.matches),
    "typing-letters": partial(_typing, "<b>Bjørn & Zoë"),
    "typing-digits": partial(_typing, "1960"),
    # Unicode has no letter with this number.
    "typing-no-font": partial(_typing, "Оля علي \u0378"),
}
