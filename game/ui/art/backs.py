"""The backs of the cards."""

import pygame

from game.ui.art import inks
from game.ui.art.grain import press
from game.ui.art.pack import Pack
from game.ui.art.svg import Size


def back(pack: Pack, design: str, size: Size, ink: str = "") -> pygame.Surface:
    """In the design's own colour, unless an ink is named."""
    field = f"{ink}_field" if ink else pack.tables["backs"][design]
    surface = inks.blank(pack, f"backs/{design}", size, field=field).copy()
    return press(pack, surface, size[0] / inks.USUAL_WIDTH)
