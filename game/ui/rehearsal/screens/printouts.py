"""Printing, and the teacher's guide."""

from collections.abc import Callable

from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.classes import open_class


def _after(*clicks: str) -> Callable[[Driver], None]:
    def way(driver: Driver) -> None:
        open_class(driver, 3)
        for name in clicks:
            driver.click(name)
            driver.settle()

    return way


SCREENS: Screens = {
    "print-guide": _after("guide"),
    "print-cards": _after("print"),
    "print-worksheet": _after("print", "kind.worksheet"),
}
