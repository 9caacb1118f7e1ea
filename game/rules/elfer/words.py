"""Why a move in a record or on the command line is refused."""

from game.rules.errors import Message
from game.rules.game import Move, Reason
from game.rules.refusals import worded


def explain(move: Move, reason: Reason) -> Message:
    cards, neighbours = ", ".join(reason.cards), reason.cards[1:]
    obstacles = {
        "must-lay": Message("the player must lay a card that fits ({cards})", cards=cards),
        "must-draw": Message("with no card that fits, the player must draw"),
        "already-laid": Message("the player has already laid a card in this turn"),
        "stock-empty": Message("the stock is empty"),
        "stop-after-draw": Message("nothing may follow a drawn card"),
        "stop-after-opening": Message("the opening card is the only one of its turn"),
        "must-open": Message("the round must open with {cards}", cards=cards),
    }
    needed = (
        Message("{first} or {second}", first=neighbours[0], second=neighbours[1])
        if len(neighbours) == 2
        else "".join(neighbours)
    )
    unfit = Message("{move} does not fit: {cards} must lie on the table first", move=move, cards=needed)
    return worded(move, reason, obstacles, {"does-not-fit": unfit})
