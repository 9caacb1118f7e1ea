"""The built-in bots by name."""

import importlib
from collections.abc import Callable
from typing import cast

from game.rules.game import Move, View

#: From the weakest up. Each is a module with a `choose`, in the folder of each game.
BOTS = ("novice", "casual")
#: Needs no worker process, so it answers when that has died.
INSTANT_BOT = "casual"

#: Takes a view, a seed, and a ceiling in seconds or None. Without a ceiling the answer repeats exactly.
Chooser = Callable[[View, int, float | None], Move]


def choose(bot: str, view: View, seed: int, ceiling: float | None = None) -> Move:
    """The bot's move for the seat in turn. Shouts are not chosen here."""
    if len(view.legal) == 1:
        return view.legal[0]
    # Imported on first use, so that the window's own process never loads NumPy.
    module = importlib.import_module(f"game.ai.{view.rules.name}.{bot}")
    return cast(Chooser, module.choose)(view, seed, ceiling)
