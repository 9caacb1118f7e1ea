"""What the mouse does to the near hand: hovering, clicking, double-clicking and dragging."""

import math

from game.rules.game import Card
from game.ui.drawing.box import Point
from game.ui.input.actions import Pointer, Touch
from game.ui.table.picker.picks import Grip, Picks
from game.ui.table.picker.poses import HandPoses
from game.ui.table.sprites import Spring

_DRAG_PIXELS = 6
_DOUBLE_CLICK_SECONDS = 0.6
_DOUBLE_CLICK_REACH = 10
_SWING = (11.0, 0.22)
_SWING_PER_UNIT = 3.0
_MOST_SWING = 28


class HandPointer:
    def __init__(self, picks: Picks, poses: HandPoses) -> None:
        self._poses = poses
        self._picks = picks
        self._stage = picks.stage
        #: The degrees by which dragged cards lag behind the pointer.
        self.swing = Spring(0)
        #: The card on which a click would now be the second of a double click.
        self._just_clicked: Card | None = None
        self._since_click = 0.0
        #: Where the first click was, and the picks that it found.
        self._clicked_at: Point = (0, 0)
        self._picked_before: tuple[Card, ...] = ()

    def reset(self) -> None:
        self._just_clicked = None

    def update(self, dt: float) -> bool:
        """Returns whether cards still swing, or a second click may still come."""
        self._since_click += dt
        if self._since_click >= _DOUBLE_CLICK_SECONDS:
            self._just_clicked = None
        self.swing.value = max(-_MOST_SWING, min(_MOST_SWING, self.swing.value))
        return self.swing.step(0, _SWING, dt) or self._just_clicked is not None

    def follow(self, pointer: Pointer) -> None:
        at, grip = pointer.at, self._picks.grip
        self._picks.hovered = self._poses.card_at(at)
        if pointer.touch is Touch.CANCEL:
            self._picks.cancel()
        elif pointer.touch is Touch.DOWN:
            self._press(at)
        elif pointer.touch is Touch.MOVE and grip:
            self._drag(grip, at)
        elif pointer.touch is Touch.UP and grip:
            self._picks.grip = None
            if grip.dragging:
                self._release(grip, at)
            else:
                self._tap(grip.card, at)

    def _press(self, at: Point) -> None:
        picks, resting = self._picks, self._poses.resting()
        # The first click may have sent its card to the place for a pair, or back from there.
        again = self._just_clicked in resting and math.dist(at, self._clicked_at) < _DOUBLE_CLICK_REACH
        if card := self._just_clicked if again else picks.hovered:
            pose = resting[card]
            picks.grip = Grip(
                card, at, at, (pose.x - at[0], pose.y - at[1]) if picks.hovered == card else (0, 0)
            )
        elif self._stage.stock_target.contains(at):
            picks.draw_from_stock()  # On the press, so that pulling a card off the stock works too.
        elif not picks.arranging and not picks.put_down(at):
            if self._stage.layout.is_over_table(at[1]):
                picks.drop()
            else:
                picks.cancel()

    def _drag(self, grip: Grip, at: Point) -> None:
        if (
            not grip.dragging
            and math.dist(at, grip.start) * self._stage.kit.display.canvas.scale >= _DRAG_PIXELS
        ):
            grip.dragging = True
            self._picks.grab(grip.card)
        self.swing.speed += (at[0] - grip.at[0]) * _SWING_PER_UNIT
        grip.at = at

    def _release(self, grip: Grip, at: Point) -> None:
        picks = self._picks
        onto = self._poses.card_at(at, without=picks.picked)
        if picks.arranging:
            picks.rearrange(grip.card, onto or grip.card)
        elif onto is None and self._stage.layout.is_over_table(min(at[1], at[1] + grip.offset[1])):
            if not picks.put_down(at):
                picks.drop()
        else:
            picks.picked = picks.after_drop_on(onto) if onto else ()

    def _tap(self, card: Card, at: Point) -> None:
        picks, before = self._picks, self._picked_before
        twice = card == self._just_clicked and not picks.arranging
        self._just_clicked, self._since_click = card, 0
        self._clicked_at, self._picked_before = at, picks.picked
        if twice and card in before:
            picks.picked = before
        if twice and card in picks.picked:
            self._just_clicked = None
            picks.drop()
        else:
            picks.click(card)
