"""The lobby, and the table as it is read from across a room."""

from collections.abc import Callable
from dataclasses import replace

from game.match.seats import Seat
from game.rules.options import Value
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import family, played_until


def join(driver: Driver, *names: str) -> None:
    """Phones that are handed to the room directly. An empty name has yet to be chosen."""
    from game.web import asks

    party = driver.app.hosting.party
    assert party is not None
    for name in names:
        _token, line = party.room.door.admit()
        line.waiters.append(lambda: None)
        party.room.welcome(line, asks.Knock("", ()))
        if name:
            party.room.post(line, asks.Letter(1, asks.Introduce(name)))
        driver.step()


def _lobby(names: tuple[str, ...], *clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        driver.app.navigator.setup("elfer")
        driver.click("phones")
        driver.click("yes")
        join(driver, *names)
        for name in clicks:
            driver.click(name)
        driver.settle()

    return way


def _firewall(driver: Driver) -> None:
    driver.app.navigator.setup()
    driver.click("phones")
    driver.settle()


def _table(
    game: str, seats: tuple[Seat, ...], phones: int, absent: int = 0, **options: Value
) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        record = played_until(
            game, seats, lambda view: view.turn == 0 and len(view.table) > 14, False, **options
        )
        driver.app.navigator.start_match(replace(record, seats=seats), range(phones))
        join(driver, *(seat.name for seat in seats[absent:phones]))
        driver.press(Action.BACK)
        driver.wait(1)

    return way


_NAMES = tuple(seat.name for seat in family(6))

SCREENS: Screens = {
    "phones-firewall": _firewall,
    "phones-lobby": _lobby((*_NAMES, "Oda", "")),
    "phones-remedies": _lobby((), "remedies"),
    "phones-moving": _lobby((*_NAMES, "Oda"), "move.0"),
    "phones-elfer": _table("elfer", family(6), 6),
    "phones-vri-awaited": _table("vri", family(3), 3, absent=1, hourglass=30),
}
