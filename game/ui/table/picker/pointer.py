"""What the mouse does to the near hand: hovering, clicking, double-clicking and dragging."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.game import Card
from game.ui.drawing.box import Point
from game.ui.input.actions import Pointer, Touch
from game.ui.table.sprites import Spring

if TYPE_CHECKING:
    from game.ui.table.picker.picks import Picker

_DRAG_PIXELS = 6
_DOUBLE_CLICK_SECONDS = 0.6
_SWING = (11.0, 0.22)
_SWING_PER_UNIT = 3.0
_MOST_SWING = 28


@dataclass
class Grip:
    """The pointer is down on a card."""

    card: Card
    start: Point
    at: Point
    #: From the pointer to the card's centre.
    offset: Point
    dragging: bool = False

    @property
    def card_centre(self) -> Point:
        return self.at[0] + self.offset[0], self.at[1] + self.offset[1]


class HandPointer:
    def __init__(self, picker: "Picker") -> None:
        self._picker = picker
        self._stage = picker.stage
        self.grip: Grip | None = None
        self.hovered: Card | None = None
        #: The degrees by which dragged cards lag behind the pointer.
        self.swing = Spring(0)
        #: The card on which a click would now be the second of a double click.
        self._just_clicked: Card | None = None
        self._since_click = 0.0

    def reset(self) -> None:
        self.grip = self.hovered = self._just_clicked = None

    def update(self, dt: float) -> bool:
        """Returns whether cards still swing, or a second click may still come."""
        self._since_click += dt
        if self._since_click >= _DOUBLE_CLICK_SECONDS:
            self._just_clicked = None
        self.swing.value = max(-_MOST_SWING, min(_MOST_SWING, self.swing.value))
        return self.swing.step(0, _SWING, dt) or self._just_clicked is not None

    def follow(self, pointer: Pointer) -> None:
        at, grip = pointer.at, self.grip
        self.hovered = self._picker.poses.card_at(at)
        if pointer.touch is Touch.CANCEL:
            self._picker.cancel()
        elif pointer.touch is Touch.DOWN:
            self._press(at)
        elif pointer.touch is Touch.MOVE and grip:
            self._drag(grip, at)
        elif pointer.touch is Touch.UP and grip:
            self.grip = None
            if grip.dragging:
                self._release(grip, at)
            else:
                self._tap(grip.card)

    def _press(self, at: Point) -> None:
        picker = self._picker
        if self.hovered:
            pose = picker.poses.resting()[self.hovered]
            self.grip = Grip(self.hovered, at, at, (pose.x - at[0], pose.y - at[1]))
        elif self._stage.stock_target.contains(at):
            picker.draw_from_stock()  # On the press, so that pulling a card off the stock works too.
        elif not picker.arranging and not picker.put_down(at):
            if self._stage.layout.is_over_table(at[1]):
                picker.drop()
            else:
                picker.cancel()

    def _drag(self, grip: Grip, at: Point) -> None:
        if not grip.dragging and math.dist(at, grip.start) * self._stage.app.canvas.scale >= _DRAG_PIXELS:
            grip.dragging = True
            self._picker.grab(grip.card)
        self.swing.speed += (at[0] - grip.at[0]) * _SWING_PER_UNIT
        grip.at = at

    def _release(self, grip: Grip, at: Point) -> None:
        picker = self._picker
        onto = picker.poses.card_at(at, without=picker.picked)
        if picker.arranging:
            picker.rearrange(grip.card, onto or grip.card)
        elif onto is None and self._stage.layout.is_over_table(min(at[1], at[1] + grip.offset[1])):
            if not picker.put_down(at):
                picker.drop()
        else:
            picker.picked = picker.after_drop_on(onto) if onto else ()

    def _tap(self, card: Card) -> None:
        picker, twice = self._picker, card == self._just_clicked
        self._just_clicked, self._since_click = card, 0
        if twice and card in picker.picked and not picker.arranging:
            picker.drop()
        else:
            picker.click(card)
