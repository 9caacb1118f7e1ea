"""The calls of SDL that pygame lacks."""

import ctypes
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame
import pygame.window

_POLL_SECONDS = 0.25
#: With any other video driver SDL's own wait is a poll, once a millisecond.
_BLOCKING_DRIVERS = ("x11", "wayland", "cocoa")
_POLLS_PADS = b"SDL_AUTO_UPDATE_JOYSTICKS"
_MAXIMISED = 0x80
#: Not written into the call, where PyInstaller would find it and bundle the builder's X libraries.
_X_SCREENSAVER = "libXss.so.1"


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo, as it is under X."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


@cache
def _library() -> ctypes.CDLL | None:
    """pygame's own copy of SDL, found through the module that links to it, or on Windows by its name."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        library.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
        library.SDL_GetWindowFlags.argtypes = library.SDL_GetWindowDisplayIndex.argtypes = (ctypes.c_void_p,)
    except (OSError, AttributeError):
        return None
    return library


def show(window: pygame.Window, regions: Sequence[pygame.Rect]) -> None:
    """Where that cannot be done, the whole surface is shown."""
    if library := _library():
        numbers = [number for region in regions for number in region]
        rects = (ctypes.c_int * len(numbers))(*numbers)
        handle = library.SDL_GetWindowFromID(window.id)
        if library.SDL_UpdateWindowSurfaceRects(handle, rects, len(regions)) == 0:
            return
    window.flip()


def usable_desktop(window: pygame.Window | None = None) -> pygame.Rect:
    """The window's screen, or the first, without its task bar, dock and menu bar where those are known."""
    if library := _library():
        screen = library.SDL_GetWindowDisplayIndex(library.SDL_GetWindowFromID(window.id)) if window else 0
        bounds = (ctypes.c_int * 4)()
        if library.SDL_GetDisplayUsableBounds(screen, bounds) == 0 and bounds[2] > 0 and bounds[3] > 0:
            return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def is_maximised(window: pygame.Window) -> bool:
    library = _library()
    return bool(library and library.SDL_GetWindowFlags(library.SDL_GetWindowFromID(window.id)) & _MAXIMISED)


def resume_x_screensaver(window: pygame.Window) -> None:
    """On a desktop that has no screensaver service, SDL suspends X's own and never resumes it."""
    if not (library := _library()) or pygame.display.get_driver() != "x11":
        return
    info, handle = _WindowInfo(pygame.get_sdl_version()), library.SDL_GetWindowFromID(window.id)
    if library.SDL_GetWindowWMInfo(ctypes.c_void_p(handle), ctypes.byref(info)):
        with suppress(OSError, AttributeError):
            ctypes.CDLL(_X_SCREENSAVER).XScreenSaverSuspend(ctypes.c_void_p(info.display), False)


def await_event() -> None:
    """Sleeps until an event that is not a pad's is in the queue. Where that cannot be done, for a moment."""
    library = _library()
    if not library or pygame.display.get_driver() not in _BLOCKING_DRIVERS:
        time.sleep(_POLL_SECONDS)
        return
    # Python's handler could not run before the wait was over, so Ctrl+C ends the process as a kill would.
    interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    library.SDL_SetHint(_POLLS_PADS, b"0")
    library.SDL_WaitEvent(None)
    library.SDL_SetHint(_POLLS_PADS, b"1")
    signal.signal(signal.SIGINT, interrupt)
