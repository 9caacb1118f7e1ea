"""Choosing a suit on the wheel: by turning it, flicking it, clicking a segment or stepping with keys."""

import math

from game.ui.drawing.box import Box, Point
from game.ui.games.vri.wheel import Wheel
from game.ui.input.actions import Pointer, Touch

#: Less than this many radians between press and release is a click.
_CLICK_ARC = 0.08


class WheelHand:
    def __init__(self, wheel: Wheel) -> None:
        self._wheel = wheel
        self._bearing: float | None = None
        self._travel = 0.0

    def release(self) -> None:
        """The choice is called off, perhaps in the middle of a drag."""
        if self._bearing is not None:
            self._bearing = None
            self._wheel.turn_to(self._wheel.segment)

    def on_pointer(self, pointer: Pointer, box: Box) -> bool:
        """Returns whether the segment that was already chosen has been clicked."""
        bearing = _bearing(box.centre, pointer.at)
        if pointer.touch is Touch.DOWN and math.dist(box.centre, pointer.at) <= box.w / 2:
            self._bearing, self._travel = bearing, 0
        elif pointer.touch is Touch.MOVE and self._bearing is not None:
            turned = math.remainder(bearing - self._bearing, math.tau)
            self._bearing, self._travel = bearing, self._travel + abs(turned)
            if self._travel > _CLICK_ARC:
                self._wheel.pull(turned)
        elif pointer.touch is Touch.UP and self._bearing is not None:
            self._bearing = None
            if self._travel > _CLICK_ARC:
                self._wheel.let_go()
                return False
            clicked = self._wheel.segment_at(bearing)
            chosen = self._wheel.decided and clicked == self._wheel.segment
            self._wheel.turn_to(clicked)
            return chosen
        return False


def _bearing(centre: Point, at: Point) -> float:
    return math.atan2(at[0] - centre[0], centre[1] - at[1])
