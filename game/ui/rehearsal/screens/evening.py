"""The ceremonies of a match and an evening, and the ways to one more."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.match.evening import Played, finishers
from game.match.record import Record, Round
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.rules.game import View
from game.rules.options import Value
from game.ui import cast
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family, played_until, sit
from game.ui.scenes.results import ResultsScene


def finish(driver: Driver, game: str, seats: tuple[Seat, ...], **options: Value) -> None:
    """Seat 0 lays the last card of a match of one round, and the results open."""

    def goes_out(view: View) -> bool:
        return view.turn is None and not view.hand

    record = played_until(game, seats, goes_out, False, **options | {"rounds": 1})
    *moves, last = record.rounds[0].moves
    before = replace(record.rounds[0], moves=tuple(moves))
    player = sit(driver, replace(record, rounds=(before,), sitting=Sitting.OPEN))
    player.await_turn()
    player.make(last)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))


def _ceremony(game: str, seats: tuple[Seat, ...], *clicks: str, **options: Value) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        for match in range(3):
            places = [1 + (seat + match % 2 + 1) % len(seats) for seat in range(len(seats))]
            driver.app.home.evening.count(Played(str(match), finishers(cast.filled(seats), places), game))
        finish(driver, game, seats, **options)
        for name in ("", *clicks):
            if name:
                driver.click(name)
            driver.press(Action.BACK)
        driver.settle()

    return way


def _long_evening(driver: Driver) -> None:
    seats = cast.filled(family(6))
    for match in range(12):
        places = [1 if match == 10 and seat < 2 else 1 + (seat + match) % 6 for seat in range(6)]
        driver.app.home.evening.count(
            Played(str(match), finishers(seats, places), ("elfer", "vri")[match % 2])
        )
    driver.app.navigator.end_evening()
    driver.settle()


def blocked(rounds: int, driver: Driver) -> None:
    """The second of two hands holds the whole stock, and both pass."""
    record = Session.resume(Record("vri", family(2), {"rounds": rounds}, deal_number=1)).record
    deal = record.rounds[0].deal
    deal = deal._replace(hands=(deal.hands[0], (*deal.hands[1], *deal.stock)), stock=(), table=())
    driver.app.navigator.start_match(replace(record, rounds=(Round(deal, ("pass", "pass")),)))
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.settle()


def _title(waiting: bool, driver: Driver) -> None:
    driver.app.preferences.change(last_tables={"vri": Record("vri", family(4))})
    if waiting:
        sit(driver, Record("elfer", SOLO, deal_number=1))
    driver.app.navigator.to_title()
    driver.settle()


def _roll_call(driver: Driver) -> None:
    driver.click("new")
    driver.click("people.4")


SCREENS: Screens = {
    "ceremony-family": _ceremony("elfer", family(4)),
    "ceremony-duel": _ceremony("vri", family(2)),
    "ceremony-six": _ceremony("vri", family(6), decks="blue+yellow"),
    "ceremony-scores": _ceremony("elfer", family(6), "page.scores"),
    "ceremony-rival": _ceremony("vri", SOLO),
    "ceremony-master": _ceremony("elfer", (SOLO[0], Seat("", "master"))),
    "ceremony-evening": _ceremony("elfer", family(5), "end-evening"),
    "ceremony-long-evening": _long_evening,
    "blocked-round": partial(blocked, 2),
    "blocked-match": partial(blocked, 1),
    "title-again": partial(_title, False),
    "title-continue-and-again": partial(_title, True),
    "setup-roll-call": _roll_call,
}
