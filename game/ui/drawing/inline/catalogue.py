"""The painter of each kind of thing that can stand in a line of text."""

import pygame

from game.ui.art.pack import Pack
from game.ui.drawing.inline import elfer, vri
from game.words.text import Inline

_PAINTERS = elfer.PAINTERS | vri.PAINTERS


def picture_of(thing: Inline, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    """For text of this size and colour."""
    return _PAINTERS[type(thing)](thing, pack, pixels, role)
