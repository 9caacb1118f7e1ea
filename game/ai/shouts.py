"""Whether a bot or a character thinks of the shouts of Vri Åtter. Each occasion needs a seed of its own."""

from game.ai.cast import CAST
from game.rules.dice import Dice
from game.rules.game import CALL, CATCH, Move

# Percent of occasions. A bot that is not listed misses none.
_MISSES = {"novice": {CALL: 40, CATCH: 75}, "casual": {CALL: 8, CATCH: 30}}


def remembers_call(player: str, seed: int) -> bool:
    """Whether the player says "one card left" in time."""
    return Dice("call", seed).below(100) >= _missed(player, CALL)


def notices(player: str, seed: int) -> bool:
    """Whether the player catches one who did not."""
    return Dice("catch", seed).below(100) >= _missed(player, CATCH)


def _missed(player: str, shout: Move) -> int:
    if character := CAST.get(player):
        return character.misses.get(shout, _missed(character.bot, shout))
    return _MISSES.get(player, {}).get(shout, 0)
