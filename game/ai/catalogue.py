"""The built-in bots and the characters by name, and each game's hints and judgements."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from types import ModuleType
from typing import cast

from game.ai.advice import Advice
from game.ai.cast import CAST, Character, character_at
from game.rules.game import Move, View

#: From the weakest up. Each is a module with a `choose`, in the folder of each game.
BOTS = ("novice", "casual", "expert", "master")
#: Needs no worker process, so it answers when that has died.
INSTANT_BOT = "casual"
#: Below zero, since a coarse clock may not have moved at all.
_NO_TIME = -1.0
#: Every name that `choose` takes.
PLAYERS = (*BOTS, *CAST)

#: Takes a view, a seed, and a ceiling in seconds or None. Without a ceiling the answer repeats exactly.
Chooser = Callable[[View, int, float | None], Move]


def player_for(game: str, bot: str, portrait: str) -> str:
    """The name to give `choose` and the shouts for a seat: a character's id, or else its bot."""
    character = character_at(bot, portrait)
    return character.id if character and character.style(game) else bot


def choose(bot: str, view: View, seed: int, ceiling: float | None = None) -> Move:
    """The move of a bot or a character for the seat in turn. Shouts are not chosen here."""
    if len(view.legal) == 1:
        return view.legal[0]
    if bot in CAST:
        return _in_character(CAST[bot], view, seed, ceiling)
    return cast(Chooser, _module(view, bot).choose)(view, seed, ceiling)


def _in_character(character: Character, view: View, seed: int, ceiling: float | None) -> Move:
    if not (style := character.style(view.rules.name)):
        return choose(character.bot, view, seed, ceiling)
    habits = _module(view, "character")
    moves = habits.considered(habits.Style(**style), view)
    # A beginner errs by habit, not by the novice's lot. A search knows nothing of habits, and gets no time.
    bot = INSTANT_BOT if character.bot == BOTS[0] else character.bot
    return choose(bot, replace(view, legal=tuple(moves)), seed, _NO_TIME)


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
