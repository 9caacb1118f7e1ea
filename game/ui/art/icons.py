"""Small one-colour signs for buttons and lists."""

import pygame

from game.ui.art.pack import Pack


def icon(pack: Pack, name: str, pixels: int, role: str) -> pygame.Surface:
    """`name` is an id in the pack's `icons.svg`."""
    return pack.stretched("icon", (pixels, pixels), sign=name, fill=role)
