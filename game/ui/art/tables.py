"""The table under the cards: a repeating cloth in the light of one lamp."""

from functools import lru_cache

import pygame

from game.ui.art.grain import cover, noise, opaque
from game.ui.art.pack import Pack
from game.ui.art.svg import Size

#: The lines of the screen for which a cloth's measures are given.
_LINES = 720
_LIGHT = (192, 108)


def table(pack: Pack, design: str, size: Size) -> pygame.Surface:
    surface = pygame.transform.smoothscale(_light(pack), size)
    # In quarter steps, so that dragging the window's edge seldom weaves a new tile.
    tile = _tile(pack, design, max(3, round(4 * size[1] / _LINES)) / 4)
    middle = ((tile.width - size[0]) // 2, (tile.height - size[1]) // 2)
    # The grain is multiplied in at full resolution, which also dithers the light.
    cover(surface, tile, pygame.BLEND_RGB_MULT, middle)
    return surface


def cloth(pack: Pack, design: str, size: Size) -> pygame.Surface:
    """Evenly lit."""
    surface = pygame.Surface(size, depth=32)
    cover(surface, _tile(pack, design, 1))
    return surface


@lru_cache(maxsize=2)
def _light(pack: Pack) -> pygame.Surface:
    return opaque(pack.stretched("tables/light", _LIGHT))


@lru_cache(maxsize=2)
def _tile(pack: Pack, design: str, scale: float) -> pygame.Surface:
    cloth = pack.tables["cloths"][design]
    width, height = (round(side * scale) for side in cloth["size"])
    motif = pack.stretched(f"tables/{cloth['pattern']}", (width, height), field=cloth["colour"])
    tile = pygame.Surface((width * cloth["repeat"], height * cloth["repeat"]), depth=32)
    cover(tile, motif)
    for across, down, depth in cloth["grain"]:
        cells = (round(tile.width / (across * scale)), round(tile.height / (down * scale)))
        tile.blit(noise(tile.size, cells, depth), special_flags=pygame.BLEND_RGB_MULT)
    return tile
