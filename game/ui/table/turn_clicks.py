"""Makes a burst of clicks or presses count once, where the next would draw again or lay another card."""

import math
from typing import NamedTuple

from game.ui.drawing.box import TARGET, Point
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.table.buttons import ARRANGED, DRAW_OUT, TURN
from game.ui.table.curtain import BLIND_TURN
from game.ui.table.picker import Picker

_CLICK_SECONDS = 0.5
_KEY_SECONDS = 0.3
#: Less than what shows of a card, so that its neighbour can be laid at once.
_CARD_REACH = 10
#: The button that ends arranging gives way to the turn's.
_GUARDED = (TURN, BLIND_TURN, DRAW_OUT, ARRANGED)
_CONFIRMING = (Action.CONFIRM, Action.REVEAL)


class _Click(NamedTuple):
    at: Point
    #: How far from there a click is a repeat.
    reach: float
    #: The match's position, for a click that is guarded only if it changes that.
    position: int | None = None


class TurnClicks:
    """Nor may what hurries the deal, or a turn that plays itself, spill into the next decision."""

    def __init__(self, picker: Picker) -> None:
        self._picker = picker
        self._client = picker.client
        self._click: _Click | None = None
        #: With the position, as for a click.
        self._key: tuple[Action, int | None] | None = None
        self._age = 0.0

    @property
    def guarding(self) -> bool:
        return self._click is not None or self._key is not None

    def update(self, dt: float) -> bool:
        self._age += dt
        if self._age >= _KEY_SECONDS:
            self._key = None
        if self._age >= _CLICK_SECONDS and not self._picker.grip:
            self._click = None
        return self.guarding

    @property
    def _plays_itself(self) -> bool:
        stage = self._picker.stage
        return self._client.latest.forced and not (self._picker.arranging or stage.guided or stage.dealing)

    def takes_pointer(self, pointer: Pointer) -> bool:
        """Must hear of every press and release."""
        at, last = pointer.at, self._click
        if pointer.touch is Touch.UP and last:
            self._age = 0
            if last.position is not None and math.dist(last.at, at) >= last.reach:
                self._click = None  # A drag.
        if pointer.touch is not Touch.DOWN:
            return False
        self._age = 0
        if last and last.position != self._client.position and math.dist(last.at, at) < last.reach:
            return True
        control = self._picker.focus.at(at)
        on_card = self._picker.poses.card_at(at) is not None
        on_turn = control.name in _GUARDED if control else self._picker.stage.stock_target.contains(at)
        # A click on a card that has just been drawn goes on to pick it.
        spent = self._plays_itself and (not self._client.drawing_out if on_card else on_turn or not control)
        self._client.stop_drawing()
        if spent:
            self._click = _Click(at, TARGET)
            return True
        if on_turn or (self._picker.stage.dealing and not control):
            self._click = _Click(at, TARGET)
        else:
            self._click = _Click(at, _CARD_REACH, self._client.position) if on_card else None
        return False

    def takes_press(self, press: Press) -> bool:
        """Must hear of every key and button that goes down."""
        action, position, last = press.action, self._client.position, self._key
        self._age, self._click = 0, None
        if last and last[0] is action and last[1] != position:
            return True
        control = self._picker.focus.shortcut(action) or self._picker.focus.control
        on_tool = control is not None and control.shortcut not in (None, Action.DRAW, Action.END)
        spent = self._plays_itself and not on_tool and action in (*_CONFIRMING, Action.DRAW, Action.END)
        self._client.stop_drawing()
        if spent:
            self._key = action, None
            return True
        # Once a card has gone or the deal is skipped, the focus falls to a card.
        before = None if self._picker.stage.dealing else position
        self._key = (action, before) if action in _CONFIRMING and not on_tool else None
        return False
