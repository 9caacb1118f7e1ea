"""Hands the memory of a scene that has gone back to the system, without a long pause."""

import gc
from functools import cache

from game.ai.processes import trim_heap


@cache
def exempt_modules() -> None:
    """Call it before the first app is made. What is loaded by then stays, so collections may skip it."""
    gc.freeze()


def give_back() -> None:
    # A scene and its callbacks refer to each other, so its surfaces would wait for a rare full collection.
    gc.collect()
    trim_heap()
