"""Turns the events of the keyboard and of any number of gamepads into presses."""

import time
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.storage.settings import Settings
from game.ui.input.actions import DIRECTIONS, Action, Device, Press, buttons_of, keys_of
from game.ui.input.caps import Cap, button_cap, in_words, key_cap
from game.ui.input.keyboard import action_of, is_shortcut
from game.ui.input.pad import AXIS_BUTTONS

_REPEAT_DELAY = 0.35
_REPEAT_INTERVAL = 0.08
#: A pad that has lain still for this long is no longer in play.
PAD_IDLE_SECONDS = 20 * 60
# The gap between these keeps a stick that rests near the threshold from chattering.
_STICK_ON = 20000
_STICK_OFF = 12000
_STICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}


class Devices:
    def __init__(self) -> None:
        #: The device used last, which decides whether the focus and the prompts show.
        self.last = Device.MOUSE
        self._pads: dict[int, controller.Controller] = {}
        #: Those whose buttons SDL cannot tell apart. They are open only to hear that they are tried.
        self._unknown_pads: dict[int, pygame.joystick.JoystickType] = {}
        self._pad_in_play_until = 0.0
        #: A pad's instance id by its place. An unplugged pad leaves its place to the next one plugged in.
        self._places: list[int | None] = []
        #: Whether an axis is at its high end, for those that are at one. By instance id and axis.
        self._tilted: dict[tuple[int, int], bool] = {}
        self._keys_down: set[int] = set()
        self._repeating: Press | None = None
        self._repeat_in = 0.0

    def open_pads(self) -> None:
        """Pads that are plugged in already announce themselves just as later ones do."""
        controller.init()

    @property
    def pads(self) -> list[int]:
        """The places that have a pad."""
        return [place for place, pad in enumerate(self._places) if pad is not None]

    @property
    def pad_in_play(self) -> bool:
        return bool(self.pads) and time.monotonic() < self._pad_in_play_until

    def unknown_pad(self, event: pygame.Event) -> str | None:
        """The name of such a pad, when it is pressed. Some mice and keyboards pose as one, and never are."""
        pad = self._unknown_pads.get(event.instance_id) if event.type == pygame.JOYBUTTONDOWN else None
        return pad.get_name() if pad else None

    @property
    def repeating(self) -> bool:
        return self._repeating is not None

    def presses(self, event: pygame.Event, settings: Settings) -> list[Press]:
        presses = self._translate(event, settings)
        for press in presses:
            if press.pad is not None:
                self._pad_in_play_until = time.monotonic() + PAD_IDLE_SECONDS
            if press.down:
                self.last = Device.KEYBOARD if press.pad is None else Device.PAD
                self._repeating = press if press.action in DIRECTIONS else None
                self._repeat_in = _REPEAT_DELAY
            elif self._repeating == press._replace(down=True):
                self._repeating = None
        return presses

    def repeats(self, dt: float) -> list[Press]:
        """Only directions repeat: a held key must never confirm twice."""
        self._repeat_in -= dt
        if self._repeating is None or self._repeat_in > 0:
            return []
        self._repeat_in = _REPEAT_INTERVAL
        return [self._repeating]

    def let_go(self) -> None:
        self._repeating = None
        self._keys_down.clear()

    def _translate(self, event: pygame.Event, settings: Settings) -> list[Press]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._key(event, settings)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICKS:
                pad = self._place(event.instance_id)
                return [Press(_STICKS[event.axis][high], down, pad) for high, down in self._tilts(event)]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
                pad = self._place(event.instance_id)
                actions = {button: action for action, button in reversed(buttons_of(settings).items())}
                return [
                    Press(actions[button], down, pad)
                    for button, down in self.buttons(event)
                    if button in actions
                ]
            case pygame.JOYDEVICEADDED:
                # It may have been pulled out again before we got to it.
                with suppress(pygame.error):
                    self._plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unknown_pads.pop(event.instance_id, None)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._places = [None if pad == event.instance_id else pad for pad in self._places]
                self._repeating = None
                self._tilted = {
                    axis: end for axis, end in self._tilted.items() if axis[0] != event.instance_id
                }
        return []

    def _key(self, event: pygame.Event, settings: Settings) -> list[Press]:
        down = event.type == pygame.KEYDOWN
        if down and (event.key in self._keys_down or is_shortcut(event)):
            return []
        (self._keys_down.add if down else self._keys_down.discard)(event.key)
        action = action_of(event, settings)
        return [Press(action, down)] if action else []

    def buttons(self, event: pygame.Event) -> list[tuple[int, bool]]:
        """The pad's buttons that an event moves, and whether each goes down. Ask only once for an event."""
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return [(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)]
        if event.type != pygame.CONTROLLERAXISMOTION or event.axis not in AXIS_BUTTONS:
            return []
        ends = ((AXIS_BUTTONS[event.axis][high], down) for high, down in self._tilts(event))
        return [(button, down) for button, down in ends if button is not None]

    def _tilts(self, event: pygame.Event) -> list[tuple[bool, bool]]:
        """Which ends of its axis an event leaves or reaches: whether the high one, and whether reached."""
        axis, high = (event.instance_id, event.axis), event.value > 0
        tilts = []
        if axis in self._tilted and (abs(event.value) < _STICK_OFF or self._tilted[axis] != high):
            tilts.append((self._tilted.pop(axis), False))
        if axis not in self._tilted and abs(event.value) > _STICK_ON:
            self._tilted[axis] = high
            tilts.append((high, True))
        return tilts

    def _plug(self, index: int) -> None:
        if not controller.is_controller(index):
            stick = pygame.Joystick(index)
            self._unknown_pads[stick.get_instance_id()] = stick
            return
        pad = controller.Controller(index)
        instance = pad.as_joystick().get_instance_id()
        self._pads[instance] = pad
        self._place(instance)

    def _place(self, instance: int) -> int:
        if instance not in self._places:
            if None not in self._places:
                self._places.append(None)
            self._places[self._places.index(None)] = instance
        return self._places.index(instance)

    def cap(self, action: Action, settings: Settings) -> Cap | None:
        """What to press for an action on the device in use; None for the mouse."""
        if self.last is Device.KEYBOARD:
            return key_cap(keys_of(settings)[action])
        button = buttons_of(settings).get(action) if self.last is Device.PAD else None
        return None if button is None else button_cap(button)

    def prompt(self, action: Action, settings: Settings) -> str:
        """The same in words, for a sentence."""
        cap = self.cap(action, settings)
        return in_words(cap) if cap else ""
