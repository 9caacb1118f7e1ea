"""Refusals in plain English, for errors on the command line."""

from game.rules.errors import quoted
from game.rules.game import Move, Reason


def explain(move: Move, reason: Reason) -> str:
    cards = reason.cards
    return {
        "round-over": f"{quoted(move)} comes after the end of the round",
        "no-such-move": f"{quoted(move)} is not a move of this game",
        "not-held": f"{move} is not in the player's hand",
        "must-lay": f"{move} is not allowed: the player must lay a card that fits ({', '.join(cards)})",
        "must-draw": f"{move} is not allowed: with no card that fits, the player must draw",
        "already-laid": f"{move} is not allowed: the player has already laid a card in this turn",
        "no-more-draws": f"{move} is not allowed: the player has used all the draws of this turn",
        "stock-empty": f"{move} is not allowed: the stock is empty",
        "stop-after-draw": f"{move} is not allowed: nothing may follow a drawn card",
        "stop-after-opening": f"{move} is not allowed: the opening card is the only one of its turn",
        "must-open": f"{move} is not allowed: the round must open with {', '.join(cards)}",
        "does-not-fit": f"{move} does not fit: {' or '.join(cards[1:])} must lie on the table first",
    }[reason.code]
