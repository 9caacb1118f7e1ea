"""Hands the memory of a scene that has gone back to the system, without a long pause."""

import ctypes
import gc
import sys
from functools import cache


@cache
def exempt_modules() -> None:
    """Call it before the first app is made. What is loaded by then stays, so collections may skip it."""
    gc.freeze()


def give_back() -> None:
    # A scene and its callbacks refer to each other, so its surfaces would wait for a rare full collection.
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps freed surfaces in its heap unless it is asked.
