"""Refusals in plain English, for errors on the command line."""

from game.rules.errors import quoted
from game.rules.game import Move, Reason
from game.rules.vri.state import VriState
from game.rules.vri.tables import Tables


def explain(tables: Tables, state: VriState, move: Move, reason: Reason) -> str:
    cards = ",".join(reason.cards)
    faces = " and ".join(str(tables.card[card].face) for card in reason.cards)
    target = tables.card[state.pile[-1]].face
    return {
        "round-over": f"{quoted(move)} comes after the end of the round",
        "no-such-move": f"{quoted(move)} is not a move of this game",
        "not-held": f"{cards} is not in the player's hand",
        "no-more-draws": f"{move} is not allowed: the player has used all the draws of this turn",
        "stock-empty": f"{move} is not allowed: there is no card left to draw",
        "must-draw": f"{move} is not allowed while the player can still draw",
        "nobody-exposed": f"{move} is not allowed: nobody has just come down to one card",
        "no-hourglass": f"{move} is not allowed: the hourglass is off",
        "last-eight": f"{cards} ends the round, so it names no suit",
        "name-a-suit": f"{cards} must twist to one of the suits {', '.join(tables.suits)}",
        "cannot-twist": f"{cards} cannot twist: only an eight on its own does",
        "no-match": f"{cards} does not match: {faces} has neither suit {state.suit} nor value {target}",
        "same-card": f"{cards} names the same card twice",
        "no-pair": f"{cards} is no pair: {faces} do not make {target}",
        "pairs-off": f"{cards} is not allowed: this game is played without pairs",
    }[reason.code]
