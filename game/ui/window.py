"""The system's window: opening it, its size in real pixels, and full screen."""

import os
from contextlib import suppress

import pygame

from game.rules.errors import BadInput
from game.storage.settings import Settings

TITLE = "Elevens & Eights"
SMALLEST = (1024, 600)
#: A first window takes this share of the desktop.
_SHARE = 0.85


class Window:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # A click that brings the window forward should also count as a click.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Without it, Windows hides the list from which Chinese letters are picked.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise BadInput(f"no window can be opened: {error}") from None
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise BadInput("no window can be opened: there is no display")
        pygame.font.init()
        self.native = pygame.Window(TITLE, size or _first_size(settings), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self.set_fullscreen(settings.fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def pixel(self, position: tuple[int, int]) -> tuple[int, int]:
        """A mouse position in real pixels: on a HiDPI screen SDL reports it in points."""
        density = self.surface.width / self.native.size[0]
        return round(position[0] * density), round(position[1] * density)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self.fullscreen:
            return
        if wanted:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        self.fullscreen = wanted


def show_error(message: str) -> None:
    """In the system's own box, which needs no window. With no display it does nothing."""
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, message, "error")


def _first_size(settings: Settings) -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    width = min(desktop[0], desktop[1] * 16 / 9) * _SHARE
    wanted = settings.window_size or (round(width), round(width * 9 / 16))
    return max(SMALLEST[0], min(wanted[0], desktop[0])), max(SMALLEST[1], min(wanted[1], desktop[1]))
