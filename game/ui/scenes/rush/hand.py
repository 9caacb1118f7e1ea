"""Choosing cards. A first card is only picked up; a second, or the same again, is a play that counts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.match.rush import HAND_SIZE
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Device, Pointer, Touch, keys_of
from game.ui.input.devices import Devices
from game.ui.input.focus import Control, Focus
from game.ui.input.form import Form
from game.ui.input.keyboard import is_shortcut, key_name
from game.ui.language import _
from game.ui.preferences import Preferences
from game.ui.scenes.rush.cards import Cards
from game.ui.table.sprites import Pose
from game.words.text import Text, rich

#: More than at the table, since a hurried click slides.
_DRAG = 18
_HOVER_RISE = 8
_PICKED_RISE = 26
#: Less, since the miss is explained just above.
_SHOWN_RISE = 8
_CAP = 28
_NUMBERS = {
    key: place
    for place in range(HAND_SIZE)
    for key in (pygame.K_1 + place, getattr(pygame, f"K_KP{place + 1}"))
}


@dataclass
class _Grip:
    place: int
    start: Point
    at: Point
    dragging: bool = False


def control_name(place: int) -> str:
    return f"card.{place}"


class Hand:
    def __init__(
        self,
        preferences: Preferences,
        audio: Audio,
        devices: Devices,
        display: Display,
        focus: Focus,
        cards: Cards,
        play: Callable[[Sequence[int]], None],
        named: Callable[[int], Text],
    ) -> None:
        self._preferences = preferences
        self._audio = audio
        self._devices = devices
        self._display = display
        self._focus = focus
        self._cards = cards
        self._play, self._named = play, named
        self.picked: int | None = None
        self._hovered: int | None = None
        self._grip: _Grip | None = None

    def put_back(self) -> bool:
        """Returns whether any card was held."""
        held = self.picked is not None or self._grip is not None
        self.picked = self._grip = None
        return held

    def choose(self, place: int) -> None:
        self._focus.name = control_name(place)
        if self.picked is None:
            self.picked = place
            self._audio.play("pick")
            self._cards.hand[place].wobble(0.6)
        else:
            self._commit(self.picked, place)

    def _commit(self, *places: int | None) -> None:
        self.put_back()
        self._play([place for place in dict.fromkeys(places) if place is not None])

    # Keys and pads

    def on_key(self, event: pygame.Event) -> bool:
        """The number keys stand for the cards, unless they have been given another job."""
        place = None if is_shortcut(event) else _NUMBERS.get(event.key)
        if place is None or key_name(event.key) in keys_of(self._preferences.current).values():
            return False
        self._devices.last = Device.KEYBOARD
        self.choose(place)
        return True

    def on_action(self, action: Action) -> bool:
        place = next((place for place in range(HAND_SIZE) if self._focus.name == control_name(place)), 0)
        match action:
            case Action.LEFT | Action.RIGHT:
                self._focus.name = control_name((place + (1 if action is Action.RIGHT else -1)) % HAND_SIZE)
                self._audio.play("hover")
            case Action.CONFIRM | Action.REVEAL:
                self.choose(place)
            case Action.UP:
                self._commit(self.picked, place)
            case Action.DOWN:
                self.put_back()
            case _:
                return False
        return True

    # The pointer

    def on_pointer(self, pointer: Pointer) -> None:
        at, grip = pointer.at, self._grip
        self._hovered = self._place_at(at)
        if pointer.touch is Touch.DOWN and self._hovered is not None:
            self._grip = _Grip(self._hovered, at, at)
        elif pointer.touch is Touch.DOWN and self.picked is not None and self._cards.layout.target.covers(at):
            self._commit(self.picked)
        elif pointer.touch in (Touch.DOWN, Touch.CANCEL):
            self.put_back()
        elif grip and pointer.touch is Touch.MOVE:
            grip.at = at
            grip.dragging |= math.dist(at, grip.start) >= _DRAG
        elif grip:
            self._grip = None
            self._release(grip, at)

    def _release(self, grip: _Grip, at: Point) -> None:
        if not grip.dragging or self._hovered == grip.place:
            self.choose(grip.place)
        elif self._hovered is not None:
            self._commit(grip.place, self._hovered)
        elif self._cards.layout.is_over_table(at[1]):
            self._commit(self.picked, grip.place)

    def _place_at(self, at: Point) -> int | None:
        for place, pose in enumerate(self._cards.layout.hand):
            if pose.covers(at) or (place == self.picked and pose.covers((at[0], at[1] + _PICKED_RISE))):
                return place
        return None

    # What shows

    def poses(self, shown: Sequence[int]) -> list[Pose]:
        """`shown` are the places of the answer that was missed."""
        poses = list(self._cards.layout.hand)
        for place, pose in enumerate(poses):
            by_keys = self._display.form.shows_focus
            lit = self._focus.name == control_name(place) if by_keys else place == self._hovered
            if place == self.picked or place in shown:
                rise = _SHOWN_RISE if place in shown else _PICKED_RISE
                poses[place] = pose._replace(y=pose.y - rise, angle=0, glow="gold")
            elif lit and self._cards.face_up:
                poses[place] = pose._replace(y=pose.y - _HOVER_RISE)
        if (grip := self._grip) and grip.dragging:
            pose = self._cards.layout.hand[grip.place]
            x, y = pose.x + grip.at[0] - grip.start[0], pose.y + grip.at[1] - grip.start[1]
            poses[grip.place] = Pose(x, y, pose.width, lift=1)
        return poses

    def compose(self, canvas: Canvas, form: Form) -> None:
        numbered = self._devices.last is Device.KEYBOARD
        for place, pose in enumerate(self._cards.layout.hand):
            name = control_name(place)
            words = rich(_("{card}, picked") if place == self.picked else "{card}", card=self._named(place))
            press = partial(self.choose, place)
            form.spot(Control(name, pose.box, press, default=not place, label=words), radius=None)
            focused = form.shows_focus and self._focus.name == name
            if focused or numbered:
                cap = Box.around((pose.x, pose.box.bottom - 6), _CAP, _CAP).inset(-5 * focused)
                canvas.plate(cap.inset(-2), "ink" if focused else "paper")
                canvas.plate(cap, "gold" if focused else "ink")
                if focused:
                    canvas.icon("up", cap.centre, _CAP)
                else:
                    canvas.text(str(place + 1), cap, Style(Type.SMALL, "paper", "bold"))
