"""The name of a button in a line of text."""

from collections.abc import Callable

import pygame

from game.ui.art.pack import Pack
from game.ui.drawing.inline.chip import chip
from game.words.guide import Button


def _button(button: Button, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    label = pack.font("bold", round(pixels * 0.92)).render(button.label, True, pack.colour("ink"))
    return chip(pack, round(pixels * 0.9), [label])


PAINTERS: dict[type, Callable[..., pygame.Surface]] = {Button: _button}
