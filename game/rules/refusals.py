"""The refusals that both games put in the same words."""

from collections.abc import Mapping

from game.rules.errors import Message, quoted
from game.rules.game import Move, Reason


def worded(
    move: Move, reason: Reason, obstacles: Mapping[str, Message], sentences: Mapping[str, Message]
) -> Message:
    """A game's own words, by the reason's code: why the move is not allowed, or a whole sentence."""
    obstacles = {"no-more-draws": Message("the player has used all the draws of this turn"), **obstacles}
    if reason.code in obstacles:
        return Message("{move} is not allowed: {cause}", move=move, cause=obstacles[reason.code])
    return {
        "round-over": Message("{move} comes after the end of the round", move=quoted(move)),
        "no-such-move": Message("{move} is not a move of this game", move=quoted(move)),
        "not-held": Message("{card} is not in the player's hand", card=",".join(reason.cards) or move),
        **sentences,
    }[reason.code]
