"""The trophies' pictures."""

import pygame

from game.ui.art.pack import Pack

#: Width over height.
SHAPE = 100 / 120
_GHOST = (190, 215, 205, 70)


def trophy(pack: Pack, name: str, height: int, won: bool) -> pygame.Surface:
    """One that is not won is a pale ghost of itself."""
    picture = pack.stretched(f"trophies/{name}", (round(height * SHAPE), height))
    if not won:
        picture = pygame.transform.grayscale(picture)
        picture.fill(_GHOST, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
