"""Pictures of keys and gamepad buttons."""

from typing import NamedTuple

import pygame

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input import pad
from game.ui.language import _, pgettext


class Cap(NamedTuple):
    """What is printed on a key or button: letters, an arrow, or both."""

    label: str = ""
    arrow: str = ""
    #: The colour of a pad's button. A key has none.
    ink: str = ""


_ARROWS = ("up", "down", "left", "right")
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Cap("A", ink="green"),
    pygame.CONTROLLER_BUTTON_B: Cap("B", ink="red"),
    pygame.CONTROLLER_BUTTON_X: Cap("X", ink="blue"),
    pygame.CONTROLLER_BUTTON_Y: Cap("Y", ink="yellow"),
    **{
        button: Cap(label, ink="black")
        for button, label in (
            *enumerate(("Back", "Home", "Start", "LS", "RS", "LB", "RB"), pygame.CONTROLLER_BUTTON_BACK),
            (pad.LEFT_TRIGGER, "LT"),
            (pad.RIGHT_TRIGGER, "RT"),
        )
    },
    **{button: Cap("", way, "black") for button, way in enumerate(_ARROWS, pygame.CONTROLLER_BUTTON_DPAD_UP)},
    pad.STICK_UP: Cap("RS", "up", "black"),
    pad.STICK_DOWN: Cap("RS", "down", "black"),
    pad.STICK_LEFT: Cap("RS", "left", "black"),
    pad.STICK_RIGHT: Cap("RS", "right", "black"),
}
#: As shares of a cap's height.
_TYPE = 0.48
_ARROW = 0.46
_SIDES = 0.22
_SKIRT = 0.1


def key_cap(name: str) -> Cap:
    words = {"return": _("Enter"), "escape": _("Esc"), "space": _("Space")}
    words |= {"page up": _("Page Up"), "page down": _("Page Down")}
    words |= {"home": pgettext("key", "Home"), "end": pgettext("key", "End")}
    return Cap(arrow=name) if name in _ARROWS else Cap(words.get(name, name.capitalize()))


def button_cap(button: int) -> Cap:
    return _BUTTONS.get(button, Cap(str(button), ink="black"))


def in_words(cap: Cap) -> str:
    ways = {"": "", "up": _("Up"), "down": _("Down"), "left": _("Left"), "right": _("Right")}
    return f"{cap.label} {ways[cap.arrow]}".strip()


def draw_cap(canvas: Canvas, cap: Cap, room: Box, align: float = 0.5) -> Box:
    """As high as the room, and as wide as its print needs. Returns where it lies."""
    height = room.h
    style = Style(height * _TYPE, f"on_{cap.ink}" if cap.ink else "ink", "bold", elide=True)
    arrow = height * _ARROW * bool(cap.arrow)
    line = Box(0, 0, max(room.w - 2 * height * _SIDES - arrow, height / 2), height / 2)
    letters = canvas.lettering(cap.label, line, style).width / canvas.scale if cap.label else 0
    width = max(height, letters + arrow + 2 * height * _SIDES)
    body = Box(room.x + (room.w - width) * align, room.y, width, height)
    x, y = (_draw_button(canvas, body, cap.ink) if cap.ink else _draw_key(canvas, body)).centre
    if cap.label:
        canvas.text(cap.label, Box.around((x - arrow / 2, y), line.w, line.h), style)
    if cap.arrow:
        canvas.icon(cap.arrow, (x + letters / 2, y), arrow, style.colour)
    return body


def _draw_key(canvas: Canvas, body: Box) -> Box:
    skirt = body.h * _SKIRT
    canvas.plate(body, "ink", 2.2 * skirt)
    canvas.plate(body.inset(skirt / 2), "paper_edge", 1.7 * skirt)
    top = body.inset(1.2 * skirt).moved(0, -skirt / 2)
    canvas.plate(top, "paper", 1.3 * skirt)
    return top


def _draw_button(canvas: Canvas, body: Box, ink: str) -> Box:
    skirt = body.h * _SKIRT
    # The pale edge shows it on dark cloth.
    canvas.plate(body.inset(-skirt / 2), "paper")
    canvas.plate(body, "ink")
    top = body.inset(0.7 * skirt).moved(0, -skirt / 4)
    canvas.plate(top, "black_ray" if ink == "black" else f"{ink}_field")
    return top
