"""The characters' talk, at its widest."""

from functools import partial

from game.ai.cast import CAST
from game.match.seats import Seat
from game.ui.language import current_language
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, played_until, sit
from game.words.talk import lines_in


def _longest_line(game: str, rivals: tuple[str, ...], driver: Driver) -> None:
    seats = (SOLO[0], *(Seat(CAST[name].name, CAST[name].bot, name) for name in rivals))
    record = played_until(game, seats, lambda view: len(view.history) > 12 and len(view.legal) > 1)
    lines = (line for occasion in lines_in(current_language().code)[rivals[-1]].values() for line in occasion)
    sit(driver, record).client.stage.reactions.say(len(rivals), "happy", max(lines, key=len))


SCREENS: Screens = {
    "talk-duel": partial(_longest_line, "vri", ("otto",)),
    "talk-six-seats": partial(_longest_line, "elfer", ("nils", "greta", "fritz", "liesl", "emil")),
}
