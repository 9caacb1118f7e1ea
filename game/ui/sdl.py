"""The one call of SDL that pygame's Window lacks: showing only a part of the window's surface."""

import ctypes
from collections.abc import Sequence
from functools import cache

import pygame
import pygame.window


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
        if (
            library.SDL_UpdateWindowSurfaceRects(library.SDL_GetWindowFromID(window.id), rects, len(regions))
            == 0
        ):
            return
    window.flip()
