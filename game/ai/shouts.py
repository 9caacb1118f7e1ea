"""Whether a bot thinks of the shouts of Vri Åtter. The seed should differ from one occasion to the next."""

from game.rules.dice import Dice

# Percent of occasions. A bot that is not listed misses none.
_FORGETS_CALL = {"novice": 40, "casual": 8}
_OVERLOOKS_EXPOSED = {"novice": 75, "casual": 30}


def remembers_call(bot: str, seed: int) -> bool:
    """Whether the bot says "one card left" in time."""
    return Dice("call", seed).below(100) >= _FORGETS_CALL.get(bot, 0)


def notices(bot: str, seed: int) -> bool:
    """Whether the bot catches a player who did not."""
    return Dice("catch", seed).below(100) >= _OVERLOOKS_EXPOSED.get(bot, 0)
