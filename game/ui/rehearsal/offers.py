"""For a script that only wants to get on after a win."""

from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.scenes.players.keeping import KeepingScene
from game.ui.scenes.prize import PrizeScene


def decline_offers(driver: Driver) -> None:
    """Skips the prizes and the question about a name, if any have come up."""
    while isinstance(driver.app.stack.top, PrizeScene | KeepingScene):
        driver.press(Action.BACK)
