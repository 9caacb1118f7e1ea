"""Hands the memory of a scene that has gone back to the system."""

import ctypes
import gc
import sys


def give_back() -> None:
    # A scene and its callbacks refer to each other, so its surfaces would wait for a rare full collection.
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps freed surfaces in its heap unless it is asked.
