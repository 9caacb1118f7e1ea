"""Hands the memory of a scene that has gone back to the system, without a long pause."""

import gc
from functools import cache

from game.ai.processes import trim_heap
from game.ui.art import inks, svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.inline.catalogue import forget_pictures


@cache
def exempt_modules() -> None:
    """Call it before the first app is made. What is loaded by then stays, so collections may skip it."""
    gc.freeze()


def clear_table(canvas: Canvas) -> None:
    """Under a dialog lies a still picture, which needs neither the cloth nor what its art was made from."""
    canvas.forget_cloth()
    inks.forget_blanks()
    svg.forget_finished()
    forget_pictures()


def give_back() -> None:
    # A scene and its callbacks refer to each other, so its surfaces would wait for a rare full collection.
    gc.collect()
    trim_heap()
