"""The wheel on which an eight's player names a suit."""

import math
from collections.abc import Sequence

import pygame

from game.look.inks import SUITS, roles
from game.ui.art.grain import press
from game.ui.art.pack import Pack

_USUAL_DIAMETER = 380


def disc(pack: Pack, suits: Sequence[str], pixels: int) -> pygame.Surface:
    """The first suit is at the top and the rest follow clockwise. Pegs stand at 93 % of the radius."""
    step = 360 / len(suits)
    half = math.radians(step / 2)
    wedge = {"x": f"{math.sin(half):.4f}", "y": f"{-math.cos(half):.4f}"}
    zoom = f"{min(1, 1.85 * math.sin(half)):.3f}"
    segments = "".join(
        pack.markup(
            "wheel/segment",
            turn=f"{n * step:.3f}",
            zoom=zoom,
            shape=SUITS[suit][0],
            **wedge,
            **roles(SUITS[suit][1]),
        )
        for n, suit in enumerate(suits)
    )
    spacing = {"count": str(len(suits)), "step": f"{step:.3f}", "half": f"{step / 2:.3f}"}
    surface = pack.stretched("wheel/disc", (pixels, pixels), segments=segments, **spacing)
    return press(pack, surface, pixels / _USUAL_DIAMETER)


def flapper(pack: Pack, pixels: int) -> pygame.Surface:
    """It points down, and turns about the middle of its top quarter."""
    return pack.stretched("wheel/flapper", (2 * round(pixels / 4), pixels))
