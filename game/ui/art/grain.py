"""The unevenness of card stock, print and cloth. It is seeded, so a picture is the same every time."""

import random
from functools import lru_cache

import pygame

from game.ui.art.pack import Pack
from game.ui.art.svg import Size

_SHEET = (256, 256)


def noise(size: Size, cells: Size, depth: float) -> pygame.Surface:
    """A seamless tile of so many soft cells, from white down to `depth` (0 to 1) darker."""
    shades = bytes(255 - round(level * depth) for level in range(256))
    return _scatter(size, cells, shades)


def _scatter(size: Size, cells: Size, shades: bytes) -> pygame.Surface:
    across, down = max(1, min(cells[0], size[0])), max(1, min(cells[1], size[1]))
    levels = random.Random(across * 1960 + down).randbytes(across * down).translate(shades)
    specks = pygame.image.frombytes(levels, (across, down), "P")
    specks.set_palette([(level, level, level) for level in range(256)])
    # Scaling up blends towards the last row and column, so these repeat the first.
    wrapped = pygame.Surface((across + (across < size[0]), down + (down < size[1])), depth=32)
    cover(wrapped, specks)
    return pygame.transform.smoothscale(wrapped, size)


def opaque(surface: pygame.Surface) -> pygame.Surface:
    """A copy without alpha. A bare `convert` takes the window's format, and on a Mac that has alpha."""
    return surface.convert(32)


def cover(surface: pygame.Surface, tile: pygame.Surface, blend: int = 0, shift: Size = (0, 0)) -> None:
    """Repeats the tile over the whole surface."""
    width, height = tile.size
    for y in range(-(shift[1] % height), surface.height, height):
        for x in range(-(shift[0] % width), surface.width, width):
            surface.blit(tile, (x, y), special_flags=blend)


def press(pack: Pack, surface: pygame.Surface, unit: float, seed: int = 0) -> pygame.Surface:
    """Gives a flat picture the look of print on card. `unit` is about 1 at 720 lines, and 3 at 4K."""
    if pack.measure("grain"):
        fibres, flecks = _plates(pack, 1 if unit < 2 else 2)
        shift = (seed * 37, seed * 101)
        cover(surface, flecks, pygame.BLEND_RGB_MAX, shift)
        cover(surface, fibres, pygame.BLEND_RGB_MULT, shift)
    return surface


@lru_cache(maxsize=4)
def _plates(pack: Pack, coarseness: int) -> tuple[pygame.Surface, pygame.Surface]:
    """What darkens the stock, and the flecks where dark ink did not take."""
    size = (_SHEET[0] * coarseness, _SHEET[1] * coarseness)
    depth = pack.measure("grain")
    fibres = noise(size, _SHEET, depth)
    fibres.blit(noise(size, (48, 80), depth / 3), special_flags=pygame.BLEND_RGB_MULT)
    flecks = _scatter(size, _SHEET, bytes(max(0, level - 238) * 5 for level in range(256)))
    return fibres, flecks
