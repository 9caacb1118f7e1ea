"""Shows the runner's hourglass, which ticks when it is low."""

import math

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.table.client import TableClient

_LOW_SECONDS = 5
_NUMBER = (54, 30)


class TurnTimer:
    def __init__(self, client: TableClient) -> None:
        self._client = client
        self._seconds = client.rules.hourglass
        self._shown = math.ceil(self.left)

    @property
    def left(self) -> float:
        return self._client.glass_left

    def update(self) -> None:
        before, self._shown = self._shown, math.ceil(self.left)
        if before - 1 == self._shown <= _LOW_SECONDS:
            self._client.stage.kit.audio.play("tick")

    def draw(self, canvas: Canvas, box: Box) -> None:
        client = self._client
        if not self._seconds or not (client.people or client.phones.seats) or client.stage.dealing:
            return
        number, glass = box.cut_bottom(_NUMBER[1], GAP_S)
        clock = 0 if client.stage.reduced_motion else self._seconds - self.left
        hourglass.draw(canvas, glass, self.left / self._seconds, clock)
        if client.view.turn in (*client.people, *client.phones.seats):
            number = number.middle(*_NUMBER)
            canvas.plate(number, "red" if self.left <= _LOW_SECONDS else "night")
            canvas.text(str(math.ceil(self.left)), number, Style(Type.BODY, "chalk", "bold"))
