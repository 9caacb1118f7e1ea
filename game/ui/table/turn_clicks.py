"""Clicks on the stock and on the turn's button, whose moves cannot be undone."""

import math

from game.ui.drawing.box import TARGET, Point
from game.ui.input.actions import Pointer, Touch
from game.ui.table.buttons import ARRANGED, TURN
from game.ui.table.curtain import BLIND_TURN
from game.ui.table.picker import Picker

_REPEAT_SECONDS = 0.5
#: The button that ends arranging gives way to the turn's.
_GUARDED = (TURN, BLIND_TURN, ARRANGED)


class TurnClicks:
    """Makes a double click count once."""

    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._last: Point | None = None
        self._age = 0.0
        self._held = False

    @property
    def guarding(self) -> bool:
        return self._last is not None

    def update(self, dt: float) -> bool:
        self._age += dt
        if self._age >= _REPEAT_SECONDS:
            self._last = None
        return self.guarding

    def is_repeat(self, pointer: Pointer) -> bool:
        """Must hear of every press and release."""
        at = pointer.at
        if pointer.touch is Touch.DOWN:
            if self._last and math.dist(self._last, at) < TARGET:
                return True
            control, on_stock = self._picker.focus.at(at), self._picker.stage.stock_target.contains(at)
            self._held = control.name in _GUARDED if control else on_stock
        elif pointer.touch is Touch.UP and self._held:
            self._last, self._age, self._held = at, 0, False
        return False
