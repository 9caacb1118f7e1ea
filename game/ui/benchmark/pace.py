"""What a round asks of a person who never stops to think: inputs, and seconds of stepped time.

The real runner, client and director play it. Nothing is drawn.
"""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.record import Record
from game.match.seats import Seat
from game.play.modes import Mode
from game.play.requests import Call
from game.play.runner import Runner
from game.rules.vri.state import Play
from game.ui.app import FRAME
from game.ui.games.catalogue import presenter_for
from game.ui.rehearsal.screens.table import SOLO, family, sit
from game.ui.rehearsal.studio import InlineWorker, rehearsal
from game.ui.table.client import TableClient
from game.ui.window import SMALLEST

TABLES = {
    "Elfer Raus, a duel with expert": ("elfer", (SOLO[0], Seat("Konrad", "expert"))),
    "Elfer Raus, one against three": ("elfer", SOLO),
    "Elfer Raus, four on the couch": ("elfer", family(4)),
    "Vri Åtter, a duel with expert": ("vri", (SOLO[0], Seat("Konrad", "expert"))),
    "Vri Åtter, one against three": ("vri", SOLO),
    "Vri Åtter, four on the couch": ("vri", family(4)),
}
_DEALS = 12
#: For each click or drag.
_INPUT_SECONDS = 0.6


class Effort(NamedTuple):
    inputs: float
    seconds: float


class _Person:
    """Plays `casual`'s moves with the mouse, as soon as the table is still and waits for them."""

    def __init__(self, client: TableClient) -> None:
        self._client = client
        self._inputs = self._frames = 0

    def play_round(self) -> Effort:
        client = self._client
        while client.view.turn is not None or client.director.busy:
            if client.view.exposed in client.people:
                self._do(partial(client.send, Call(client.view.exposed)))
            elif client.director.busy or client.person_in_turn is None or client.latest.forced:
                self._wait(FRAME)
            elif client.curtained is not None:
                self._do(client.reveal)
            else:
                move = choose(INSTANT_BOT, client.view, len(client.view.history))
                play = Play.parse(move)
                # A pair is put together first, and a twist takes a suit and its button.
                self._do(partial(client.attempt, [move]), len(play.cards) + 2 * bool(play.twist))
        return Effort(self._inputs, self._frames * FRAME)

    def _do(self, act: Callable[[], object], inputs: int = 1) -> None:
        self._inputs += inputs
        self._wait(inputs * _INPUT_SECONDS)
        act()

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self._frames += 1
            self._client.tick(FRAME)
            self._client.director.update(FRAME)


def measure(game: str, seats: tuple[Seat, ...], deals: int = _DEALS) -> Effort:
    """The mean of a round, from the shuffle to the last card."""
    efforts = list(_rounds(game, seats, deals))
    return Effort(*map(mean, zip(*efforts, strict=True)))


def _rounds(game: str, seats: tuple[Seat, ...], deals: int) -> Iterator[Effort]:
    with rehearsal(SMALLEST) as driver:
        kit = sit(driver, Record(game, seats, deal_number=0)).client.stage.kit
        for number in range(1, deals + 1):
            record = Record(game, seats, {"rounds": 1}, deal_number=number)
            runner = Runner(record, driver.app.home, InlineWorker(), number, Mode(), None)
            client = TableClient(runner, kit, presenter_for(runner.rules), (0, 0), shows_deal=True)
            yield _Person(client).play_round()
