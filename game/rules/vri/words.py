"""Why a move in a record or on the command line is refused."""

from game.rules.errors import Message
from game.rules.game import Move, Reason
from game.rules.refusals import worded
from game.rules.vri.state import VriState
from game.rules.vri.tables import Tables


def explain(tables: Tables, state: VriState, move: Move, reason: Reason) -> Message:
    cards, suits = ",".join(reason.cards), ", ".join(tables.suits)
    faces = [str(tables.card[card].face) for card in reason.cards] or [""]
    first, second, target = faces[0], faces[-1], tables.card[state.pile[-1]].face
    obstacles = {
        "stock-empty": Message("there is no card left to draw"),
        "nobody-exposed": Message("nobody has just come down to one card"),
        "no-hourglass": Message("the hourglass is off"),
        "pairs-off": Message("this game is played without pairs"),
    }
    sentences = {
        "must-draw": Message("{move} is not allowed while the player can still draw", move=move),
        "last-eight": Message("{cards} ends the round, so it names no suit", cards=cards),
        "name-a-suit": Message("{cards} must twist to one of the suits {suits}", cards=cards, suits=suits),
        "cannot-twist": Message("{cards} cannot twist: only an eight on its own does", cards=cards),
        "no-match": Message(
            "{cards} does not match: {first} has neither suit {suit} nor value {target}",
            cards=cards,
            first=first,
            suit=state.suit,
            target=target,
        ),
        "same-card": Message("{cards} names the same card twice", cards=cards),
        "no-pair": Message(
            "{cards} is no pair: {first} and {second} do not make {target}",
            cards=cards,
            first=first,
            second=second,
            target=target,
        ),
    }
    return worded(move, reason, obstacles, sentences)
