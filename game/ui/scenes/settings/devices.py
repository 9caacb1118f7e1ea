"""Pictures of the keyboard and the gamepad, which show where an action lies."""

from collections.abc import Collection

import pygame

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input import pad

#: Keys by their names in the settings, with their widths where those are not 1. “_” is left unnamed.
_KEYBOARD = (
    "escape f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
    "1 2 3 4 5 6 7 8 9 0 _ backspace:2",
    "tab:1.5 q w e r t y u i o p _:1.5",
    "_:1.75 a s d f g h j k l return:2.25",
    "_:2 z x c v b n m , . up _",
    "_:1.5 _:1.5 space:6 _ left down right",
)
_KEYS_ACROSS = 13
_PAD_SIZE = (300, 200)
#: Where each button lies in the pack's picture.
_PAD = {
    pygame.CONTROLLER_BUTTON_A: (235, 110),
    pygame.CONTROLLER_BUTTON_B: (255, 90),
    pygame.CONTROLLER_BUTTON_X: (215, 90),
    pygame.CONTROLLER_BUTTON_Y: (235, 70),
    pygame.CONTROLLER_BUTTON_BACK: (123, 80),
    pygame.CONTROLLER_BUTTON_GUIDE: (150, 80),
    pygame.CONTROLLER_BUTTON_START: (177, 80),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (112, 124),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (188, 124),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (79, 35),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (221, 35),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (65, 73),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (65, 107),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (48, 90),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (82, 90),
    pad.LEFT_TRIGGER: (79, 16),
    pad.RIGHT_TRIGGER: (221, 16),
    pad.STICK_UP: (188, 109),
    pad.STICK_DOWN: (188, 139),
    pad.STICK_LEFT: (173, 124),
    pad.STICK_RIGHT: (203, 124),
}
_RING = 36


def draw_keyboard(canvas: Canvas, room: Box, bound: Collection[str], lit: str | None) -> None:
    unit = min(room.w / (_KEYS_ACROSS + 1), room.h / (len(_KEYBOARD) + 1))
    keys = room.middle(unit * _KEYS_ACROSS, unit * len(_KEYBOARD))
    canvas.plate(keys.inset(-unit / 2.5).moved(0, unit / 5), "night", unit / 2, 0.5)
    canvas.plate(keys.inset(-unit / 2.5), "paper", unit / 2)
    canvas.plate(keys.inset(-unit / 8), "ink", unit / 3)
    for names, row in zip(_KEYBOARD, keys.rows(len(_KEYBOARD), 0), strict=True):
        for name, _colon, width in (key.partition(":") for key in names.split()):
            key, row = row.cut_left(unit * float(width or 1))
            colour = "red_field" if name == lit else "gold" if name in bound else "paper_shade"
            canvas.plate(key.inset(unit / 12), colour, unit / 6)
            if name == lit:
                canvas.plate(key.inset(-unit / 8), "paper", unit / 3, line=unit / 8)


def draw_gamepad(canvas: Canvas, room: Box, lit: int | None) -> None:
    zoom = min(room.w / _PAD_SIZE[0], room.h / _PAD_SIZE[1])
    box = room.middle(_PAD_SIZE[0] * zoom, _PAD_SIZE[1] * zoom)
    size = canvas.size(box)
    canvas.put(
        canvas.cached(("gamepad picture", size), lambda: canvas.pack.stretched("props/gamepad", size)),
        box.centre,
    )
    if lit is not None and lit in _PAD:
        x, y = _PAD[lit]
        ring = Box.around((box.x + x * zoom, box.y + y * zoom), _RING * zoom, _RING * zoom)
        canvas.plate(ring.inset(-2), "ink", line=8)
        canvas.plate(ring, "gold", line=4)
