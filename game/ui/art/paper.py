"""The box's printed card stock, for menus and dialogs."""

from functools import lru_cache

import pygame

from game.ui.art.grain import press
from game.ui.art.pack import Pack
from game.ui.art.svg import Size

#: The side of a corner of the panel's picture, in design units. The picture is three corners wide.
_CORNER = 32
_STRIPE = ("red_field", "yellow_field", "green_field", "blue_field")


def panel(pack: Pack, size: Size, unit: float) -> pygame.Surface:
    """The picture's corners as they are, and its sides drawn out to the size."""
    corner = max(1, min(round(_CORNER * unit), min(size) // 2))
    sheet = _sheet(pack, corner)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for from_y, tall, y, height in _thirds(corner, size[1]):
        for from_x, wide, x, width in _thirds(corner, size[0]):
            if width > 0 and height > 0:
                piece, place = sheet.subsurface(from_x, from_y, wide, tall), (x, y, width, height)
                pygame.transform.scale(piece, (width, height), surface.subsurface(place))
    return press(pack, surface, unit)


def _thirds(corner: int, length: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the picture, then on the panel."""
    return [
        (0, corner, 0, corner),
        (corner * 3 // 2, 1, corner, length - 2 * corner),
        (2 * corner, corner, length - corner, corner),
    ]


@lru_cache(maxsize=4)
def _sheet(pack: Pack, corner: int) -> pygame.Surface:
    return pack.stretched("panel", (3 * corner, 3 * corner))


def stripe(pack: Pack, size: Size) -> pygame.Surface:
    """The four inks side by side."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for n, role in enumerate(_STRIPE):
        surface.fill(pack.colour(role), (size[0] * n // len(_STRIPE), 0, *size))
    return press(pack, surface, 1)
