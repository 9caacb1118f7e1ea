"""The game's own icon, in each system's format."""

import os
from pathlib import Path

import pygame
from PIL import Image

from game.storage.settings import Settings
from game.ui.art.logo import app_icon
from game.ui.art.pack import load_pack

_PIXELS = {".png": (256,), ".ico": (256, 128, 64, 48, 32, 24, 16), ".icns": (1024, 512, 256, 128, 64, 32)}


def write_icon(path: Path) -> Path:
    """Each size is drawn afresh, which keeps the small ones crisp."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    drawn = (app_icon(load_pack(Settings().pack), pixels) for pixels in _PIXELS[path.suffix])
    largest, *others = (
        Image.frombytes("RGBA", icon.size, pygame.image.tobytes(icon, "RGBA")) for icon in drawn
    )
    largest.save(path, append_images=others)
    pygame.display.quit()
    return path
