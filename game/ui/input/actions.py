"""What a player can ask for, whatever the device, and the keys and buttons that ask for it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

import pygame

from game.storage.settings import Settings
from game.ui.drawing.box import Point
from game.ui.input import pad


class Action(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    #: Shift with the key of `NEXT`.
    PREVIOUS = auto()
    MENU = auto()
    DRAW = auto()
    END = auto()
    REVEAL = auto()
    CALL = auto()
    CATCH = auto()
    SWAP = auto()
    HINT = auto()
    UNDO = auto()
    ARRANGE = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    SPEECH = auto()
    LIST_KEYS = auto()
    READ_SCREEN = auto()
    EARLIER_LINE = auto()
    LATER_LINE = auto()
    FIRST = auto()
    LAST = auto()
    READ_HAND = auto()
    READ_TABLE = auto()
    READ_COUNTS = auto()
    READ_TURN = auto()
    READ_SCORES = auto()
    READ_MOVES = auto()


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
#: These go through the controls as they were declared.
IN_ORDER = (Action.NEXT, Action.PREVIOUS, Action.FIRST, Action.LAST)

_KEYS = {
    Action.LEFT: "left",
    Action.RIGHT: "right",
    Action.UP: "up",
    Action.DOWN: "down",
    Action.CONFIRM: "return",
    Action.BACK: "escape",
    Action.NEXT: "tab",
    Action.MENU: "p",
    Action.DRAW: "d",
    Action.END: "e",
    Action.REVEAL: "space",
    Action.CALL: "c",
    Action.CATCH: "x",
    Action.SWAP: "s",
    Action.HINT: "h",
    Action.UNDO: "u",
    Action.ARRANGE: "a",
    Action.MUTE: "m",
    Action.FULLSCREEN: "f11",
    Action.SPEECH: "f2",
    Action.LIST_KEYS: "f1",
    Action.READ_SCREEN: "r",
    Action.EARLIER_LINE: "page up",
    Action.LATER_LINE: "page down",
    Action.FIRST: "home",
    Action.LAST: "end",
    Action.READ_HAND: "y",
    Action.READ_TABLE: "t",
    Action.READ_COUNTS: "n",
    Action.READ_TURN: "w",
    Action.READ_SCORES: "o",
    Action.READ_MOVES: "l",
}
_SPARE_KEYS = (*(f"f{number}" for number in (*range(3, 11), 12)), *"bfgijkqvz")
_BUTTONS = {
    Action.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Action.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Action.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Action.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Action.CONFIRM: pygame.CONTROLLER_BUTTON_A,
    Action.BACK: pygame.CONTROLLER_BUTTON_B,
    Action.MENU: pygame.CONTROLLER_BUTTON_START,
    Action.DRAW: pygame.CONTROLLER_BUTTON_X,
    Action.END: pygame.CONTROLLER_BUTTON_Y,
    Action.REVEAL: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    Action.CALL: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    Action.CATCH: pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    Action.SWAP: pygame.CONTROLLER_BUTTON_LEFTSTICK,
    Action.UNDO: pygame.CONTROLLER_BUTTON_BACK,
    Action.HINT: pad.LEFT_TRIGGER,
    Action.ARRANGE: pad.RIGHT_TRIGGER,
    Action.NEXT: pad.STICK_RIGHT,
}


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Press(NamedTuple):
    action: Action
    #: False when the key or button comes up again.
    down: bool = True
    #: Which pad, counted in the order of plugging in; None for the keyboard.
    pad: int | None = None


class Touch(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    #: A right click.
    CANCEL = auto()


class Pointer(NamedTuple):
    touch: Touch
    at: Point


def keys_of(settings: Settings) -> dict[Action, str]:
    """An action whose usual key older settings have put to another use gets a spare one."""
    keys = {action: settings.keys.get(action, key) for action, key in _KEYS.items()}
    if settings.keys:
        chosen = {key for action, key in settings.keys.items() if action in keys}
        spare = (key for key in _SPARE_KEYS if key not in chosen)
        for action, key in keys.items():
            if key in chosen and action not in settings.keys:
                keys[action] = next(spare, key)
    return keys


def buttons_of(settings: Settings) -> dict[Action, int]:
    rebound = {action: settings.pad_buttons[action] for action in Action if action in settings.pad_buttons}
    return _BUTTONS | rebound
