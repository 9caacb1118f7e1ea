"""The cards that a turn has drawn by itself. They lie beside the hand for a while, so that they are seen."""

from game.play.messages import Change, Message, Update
from game.rules.events import Drew
from game.rules.game import Card
from game.ui.drawing.scale import GAP
from game.ui.table.buttons import slot
from game.ui.table.client import TableClient
from game.ui.table.sprites import ASPECT, Pose

_WIDTH = 76
#: From one card to the next, as a share of a card's width, and in degrees.
_STEP, _TILT = 0.72, 5


class DrawnCards:
    def __init__(self, client: TableClient) -> None:
        self._client = client
        self._last = client.latest
        self._cards: list[Card] = []

    def hear(self, message: Message) -> None:
        """They join the hand when its next turn begins."""
        if not isinstance(message, Update):
            return
        last, self._last, view = self._last, message, message.view
        comes_round = view.turn != last.view.turn and view.turn == view.seat
        if comes_round or view.seat != last.view.seat or message.change in (Change.DEAL, Change.JUMP):
            self._cards = []
        elif (last.forced or message.forced) and any(isinstance(event, Drew) for event in message.events):
            self._cards += [card for card in view.hand if card not in last.view.hand]

    def poses(self) -> dict[Card, Pose]:
        button = slot(self._client.stage.layout.right, 0)
        x, y = button.centre[0], button.y - GAP - _WIDTH * ASPECT / 2
        return {
            card: Pose(x + place * _STEP * _WIDTH, y, _WIDTH, angle=place * _TILT, lift=(place + 2) / 100)
            for place, card in enumerate(self._cards, -1)
            if self._client.stage.near_sprite(card)
        }
