"""The hourglass at the table. It runs only while a person can really think about their turn."""

import math
from collections import defaultdict
from typing import cast

from game.match.coach.turn import turn_of
from game.rules.game import TIMEOUT
from game.rules.vri.state import VriView
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.table.host import Host

_LOW_SECONDS = 5
_NUMBER = (54, 30)


class TurnTimer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._seconds = int(host.session.rules.options["hourglass"])
        #: By turn, so that an undo does not turn the glass afresh.
        self._spent: dict[tuple[int, int], float] = defaultdict(float)
        self._turn = (-1, (0, 0))

    def _this_turn(self) -> tuple[int, int]:
        host = self._host
        if self._turn[0] != host.position:
            self._turn = host.position, turn_of(cast(VriView, host.view))
            # Turns that were undone begin afresh when play comes to them again.
            for later in [turn for turn in self._spent if turn > self._turn[1]]:
                del self._spent[later]
        return self._turn[1]

    @property
    def left(self) -> float:
        return max(0, self._seconds - self._spent[self._this_turn()])

    def update(self, dt: float, held: bool) -> bool:
        """Returns whether the sand runs."""
        host = self._host
        if not self._seconds or held or not host.may_lay or host.director.busy:
            return False
        if not host.app.display.focused or host.occasion.holds(host):
            return False
        before = math.ceil(self.left)
        self._spent[self._this_turn()] += dt
        if not self.left:
            # Or else the turn would run out again as soon as it is taken back.
            del self._spent[self._this_turn()]
            host.play(TIMEOUT)
        elif before > math.ceil(self.left) <= _LOW_SECONDS:
            host.app.audio.play("tick")
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        host = self._host
        if not self._seconds or not host.people or host.stage.dealing:
            return
        number, glass = box.cut_bottom(_NUMBER[1], GAP_S)
        clock = 0 if host.app.settings.reduced_motion else self._seconds - self.left
        hourglass.draw(canvas, glass, self.left / self._seconds, clock)
        if host.person_in_turn is not None:
            number = number.middle(*_NUMBER)
            canvas.plate(number, "red" if self.left <= _LOW_SECONDS else "night")
            canvas.text(str(math.ceil(self.left)), number, Style(Type.BODY, "chalk", "bold"))
