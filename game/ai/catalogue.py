"""The built-in bots by name, and each game's hints and judgements."""

import importlib
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import cast

from game.ai.advice import Advice
from game.rules.game import Move, View

#: From the weakest up. Each is a module with a `choose`, in the folder of each game.
BOTS = ("novice", "casual", "expert", "master")
#: Needs no worker process, so it answers when that has died.
INSTANT_BOT = "casual"
#: By game, bot and portrait, the characters with a style of their own. A style is a module like a bot's.
_STYLES = {("vri", "master", "amara"): "hoarder"}

#: Takes a view, a seed, and a ceiling in seconds or None. Without a ceiling the answer repeats exactly.
Chooser = Callable[[View, int, float | None], Move]


def player_for(game: str, bot: str, portrait: str) -> str:
    """The name to give `choose` for a character. Records, shouts and all that is shown go by the bot's."""
    return _STYLES.get((game, bot, portrait), bot)


def choose(bot: str, view: View, seed: int, ceiling: float | None = None) -> Move:
    """The bot's move for the seat in turn. Shouts are not chosen here."""
    if len(view.legal) == 1:
        return view.legal[0]
    return cast(Chooser, _module(view, bot).choose)(view, seed, ceiling)


def advise(view: View) -> Advice:
    """The one move that hints and reviews name, with a true reason. It depends on the view alone."""
    return cast(Advice, _module(view, "advice").advise(view))


def move_chances(view: View, seed: int) -> dict[Move, float]:
    """The chance that the seat in turn wins the round after each legal move, by what it could know."""
    return cast(dict[Move, float], _module(view, "judge").move_chances(view, seed))


def chances(views: Sequence[View], seed: int) -> tuple[float, ...]:
    """Each seat's chance to win the round, given the views of all seats in order."""
    return cast(tuple[float, ...], _module(views[0], "judge").chances(views, seed))


def _module(view: View, name: str) -> ModuleType:
    # Imported on first use, so that the window's own process never loads NumPy.
    return importlib.import_module(f"game.ai.{view.rules.name}.{name}")
