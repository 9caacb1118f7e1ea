"""Two calls of SDL that pygame lacks: showing a part of the window, and waiting without polling."""

import ctypes
import signal
import time
from collections.abc import Sequence
from functools import cache

import pygame
import pygame.window

_POLL_SECONDS = 0.25
#: With any other video driver SDL's own wait is a poll, once a millisecond.
_BLOCKING_DRIVERS = ("x11", "wayland", "cocoa")
_POLLS_PADS = b"SDL_AUTO_UPDATE_JOYSTICKS"


@cache
def _library() -> ctypes.CDLL | None:
    """pygame's own copy of SDL, found through the module that links to it. Windows does not look there."""
    try:
        library = ctypes.CDLL(pygame.window.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        library.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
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
