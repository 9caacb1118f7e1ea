"""The shadow or the glow on which a card's art lies."""

from functools import lru_cache

import pygame

from game.ui.drawing import shapes
from game.ui.table.sprites import CORNER


def matted(card: pygame.Surface, glow: pygame.Color | None = None, small: bool = False) -> pygame.Surface:
    """A card with its contact shadow or its glow, on a clear margin that keeps a turned edge smooth."""
    mat = _mat(card.size, glow.hex if glow else "", small).copy()
    mat.blit(card, card.get_rect(center=mat.get_rect().center))
    return mat


@lru_cache(maxsize=8)
def _mat(size: tuple[int, int], glow: str, small: bool) -> pygame.Surface:
    """A small card's shadow is longer for its size, or it would not show."""
    margin = max(3, size[0] // 14)
    drop = margin * 3 // 4 if small else margin // 4
    shadow = shapes.soft_shadow(size, size[0] * CORNER, margin, 200 if small else 150)
    spare = drop * small
    mat = pygame.Surface(shadow.get_rect().inflate(2 * spare, 2 * spare).size, pygame.SRCALPHA)
    mat.blit(shadow, (spare + spare // 2, spare + drop))
    if glow:
        rim = (shadow.width - margin // 2, shadow.height - margin // 2)
        halo = shapes.rounded(rim, size[0] * CORNER + margin * 0.7, pygame.Color(glow))
        mat.blit(halo, halo.get_rect(center=mat.get_rect().center))
    return mat
