"""The system's window: opening it, its size in real pixels, full screen, and the screensaver."""

import os
from contextlib import suppress

import pygame

from game.rules.errors import BadInput
from game.storage.settings import Settings
from game.ui import sdl

TITLE = "Elevens & Eights"
SMALLEST = (1024, 600)
#: A first window takes this share of the desktop.
_SHARE = 0.85
#: Enough for a title bar, whose height no system tells before the window is open.
_BAR_PIXELS, _BAR_SHARE = 36, 0.05
#: A Mac's title bar is higher than this.
_LEAST_BAR = 20


class Window:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # A click that brings the window forward should also count as a click.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Without it, Windows hides the list from which Chinese letters are picked.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise BadInput(f"no window can be opened: {error}") from None
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise BadInput("no window can be opened: there is no display")
        pygame.font.init()
        place = pygame.Rect((0, 0), size) if size else fitted(settings.window_size, sdl.usable_desktop())
        self.native = pygame.Window(TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = min(SMALLEST[0], place.w), min(SMALLEST[1], place.h)
        if settings.maximised and not size:
            self.native.maximize()
        self.fullscreen = False
        #: Full screen by a Mac's green button or menu, of which SDL knows nothing.
        self._by_system = False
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
        # SDL leaves only a full screen that it takes for its own.
        if wanted or self._by_system:
            self.native.set_fullscreen(desktop=True)
        if not wanted:
            self.native.set_windowed()
        self.fullscreen, self._by_system = wanted, False

    def asks_fullscreen(self, event: pygame.Event) -> bool | None:
        """What a Mac's own controls have made of full screen with this event, if anything."""
        if pygame.display.get_driver() != "cocoa":
            return None
        if self.fullscreen and not self._by_system:
            # SDL greys out the menu item that has this key.
            is_f = event.type == pygame.KEYDOWN and event.key == pygame.K_f
            return False if is_f and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI else None
        if event.type != pygame.WINDOWSIZECHANGED or self._has_no_title_bar() == self.fullscreen:
            return None
        self.fullscreen = self._by_system = not self.fullscreen
        return self.fullscreen

    def _has_no_title_bar(self) -> bool:
        desktop = sdl.usable_desktop(self.native)
        return self.native.size[0] >= desktop.w and self.native.position[1] < desktop.y + _LEAST_BAR

    def shape(self) -> dict[str, object]:
        """The settings with which to open next time. A size that the desktop has imposed is not kept."""
        if self.fullscreen:
            return {}
        if sdl.is_maximised(self.native):
            return {"maximised": True}
        return {"maximised": False, "window_size": self.native.size}

    def keep_lit(self, lit: bool) -> None:
        """Holds off the screensaver, and with it the display's sleep."""
        if pygame.display.get_allow_screensaver() == lit:
            pygame.display.set_allow_screensaver(not lit)
            if not lit:
                sdl.resume_x_screensaver(self.native)


def show_error(message: str) -> None:
    """In the system's own box, which needs no window. Where SDL can show none, it does nothing."""
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, message, "error")


def fitted(saved: tuple[int, int] | None, desktop: pygame.Rect) -> pygame.Rect:
    """The window's place, wholly on the desktop with its title bar."""
    width = min(desktop.w, desktop.h * 16 / 9) * _SHARE
    wanted = saved or (round(width), round(width * 9 / 16))
    # Some window managers put the picture where it is asked for, and others the frame.
    room = desktop.inflate(0, -2 * max(_BAR_PIXELS, round(desktop.h * _BAR_SHARE)))
    place = pygame.Rect(0, 0, *map(min, map(max, wanted, SMALLEST), room.size))
    place.center = room.center
    return place
