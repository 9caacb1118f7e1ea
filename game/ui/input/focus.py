"""The controls of the scene on top, and moving between them without a pointer."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.drawing.box import Box, Point
from game.ui.input.actions import DIRECTIONS, IN_ORDER, Action
from game.words.text import Text

#: A step aside counts this many times a step ahead.
_SIDEWAYS_COST = 3
#: A listener cannot know what lies to the side, so up and down pass every control.
_AS_A_LIST = {Action.UP: Action.PREVIOUS, Action.DOWN: Action.NEXT}


@dataclass(slots=True)
class Control:
    name: str
    box: Box
    press: Callable[[], object]
    enabled: bool = True
    shortcut: Action | None = None
    #: Takes left (-1) and right (1) for itself while it has the focus.
    adjust: Callable[[int], object] | None = None
    focusable: bool = True
    #: Gets the focus when no other control has it.
    default: bool = False
    #: Whether the form turns a click into a press. pygame_gui does so for buttons, and the table for cards.
    clickable: bool = False
    #: What it is in words, for whoever cannot see it.
    label: Text = ""
    #: What stands in it, if it is a line to type in.
    typed: str | None = None


class Focus:
    def __init__(self) -> None:
        self.controls: dict[str, Control] = {}
        self.name: str | None = None
        #: Whoever listens always has a focus, and hears of the controls that are greyed out too.
        self.by_ear = False
        #: Up and down go by the picture even by ear, as on a keyboard.
        self.is_grid = False
        #: The control that has the focus only for want of a default.
        self._stand_in: str | None = None
        #: The greyed control that was stepped onto.
        self._greyed: str | None = None

    @property
    def control(self) -> Control | None:
        return self.controls.get(self.name or "")

    def _reachable(self) -> list[Control]:
        return [control for control in self.controls.values() if control.enabled and control.focusable]

    def settle(self) -> None:
        """After a frame: a focus whose control has gone falls to the default, if there is one."""
        reachable = self._reachable()
        if self.control and self.name == self._greyed:
            return
        self._greyed = None
        if self.name == self._stand_in or all(control.name != self.name for control in reachable):
            self.name = next((control.name for control in reachable if control.default), None)
        self._stand_in = None
        if self.name is None and self.by_ear and reachable:
            self.name = self._stand_in = min(reachable, key=lambda each: each.shortcut is Action.BACK).name

    def at(self, point: Point) -> Control | None:
        return next(
            (control for control in reversed(self.controls.values()) if control.box.contains(point)), None
        )

    def shortcut(self, action: Action) -> Control | None:
        return next((control for control in self.controls.values() if control.shortcut is action), None)

    def move(self, action: Action) -> None:
        reachable, here = self._reachable(), self.control
        if not reachable:
            return
        self._stand_in = None
        if action in IN_ORDER:
            self._step(action)
        elif self.by_ear and not self.is_grid and action in _AS_A_LIST:
            self._step(_AS_A_LIST[action])
        elif here is None or (here not in reachable and here.name != self._greyed):
            self.name = reachable[0].name
        elif neighbour := _next_stepper(reachable, here, action):
            self.name = neighbour.name
        else:
            costs = {control.name: _cost(here.box, control.box, action) for control in reachable}
            nearest = min(costs, key=costs.__getitem__)
            if costs[nearest] < math.inf:
                self.name = nearest
            elif here.adjust and action is Action.DOWN:
                # Below the last stepper comes the way on, wherever its button lies.
                self.name = next((control.name for control in reachable if control.default), self.name)

    def _step(self, action: Action) -> None:
        stops = [each for each in self.controls.values() if each.focusable and (each.enabled or self.by_ear)]
        place = -1 if action in (Action.LAST, Action.PREVIOUS) else 0
        if action in (Action.NEXT, Action.PREVIOUS) and (here := self.control) and here in stops:
            place = (stops.index(here) + (1 if action is Action.NEXT else -1)) % len(stops)
        self.name = stops[place].name
        self._greyed = None if stops[place].enabled else self.name


def _next_stepper(controls: list[Control], here: Control, action: Action) -> Control | None:
    """Steppers keep left and right for themselves, so up and down read through a grid of them."""
    if not here.adjust or action not in (Action.UP, Action.DOWN):
        return None
    in_grid = any(other.adjust and other is not here and other.box.y == here.box.y for other in controls)
    place = controls.index(here) + DIRECTIONS[action][1]
    return controls[place] if in_grid and 0 <= place < len(controls) and controls[place].adjust else None


def _cost(start: Box, end: Box, action: Action) -> float:
    dx, dy = DIRECTIONS[action]
    offset = (end.centre[0] - start.centre[0], end.centre[1] - start.centre[1])
    ahead = offset[0] * dx + offset[1] * dy
    # Something beside us, though a little higher or lower, is not above or below.
    if ahead < (min(start.w, end.w) if dx else min(start.h, end.h)) / 2:
        return math.inf
    aside = abs(offset[1] if dx else offset[0])
    reach = (start.h + end.h if dx else start.w + end.w) / 2
    in_line = aside < reach
    return ahead + (aside / 10 if in_line else reach + aside * _SIDEWAYS_COST)
