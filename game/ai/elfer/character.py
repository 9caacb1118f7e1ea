"""A character's habits narrow the legal moves, and their bot picks among those that are left."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.ai.elfer.reach import behind, can_go_out, elfer, free_run
from game.rules.elfer.cards import BIT, colour_of, mask_of, number_of
from game.rules.elfer.state import END
from game.rules.game import Card, Move, View

_ELEVEN = 11
_LONG_RUN = 4


class Style(NamedTuple):
    """Kinds of card are named as in `KINDS`."""

    #: The turn goes on for as long as such a card fits, and no longer. This is what shows across the table.
    lays_on: str
    #: Which card comes first. Each kind breaks the ties of the one before.
    prefers: Sequence[str] = ()
    #: Laid only when there is no other move.
    holds: str = "none"
    #: With fewer cards than this in the stock, the bot says when a turn ends.
    down_to: int = 0


def _last_colour(view: View, own: bool) -> str:
    """Of the card that this seat laid last, or else that another did."""
    laid = (move for seat, move in reversed(view.history) if move in BIT and (seat == view.seat) == own)
    return next(map(colour_of, laid), "")


def _laid_in_turn(view: View) -> list[Card]:
    moves = takewhile(END.__ne__, (move for _seat, move in reversed(view.history)))
    return [move for move in moves if move in BIT]


def _longest_turn(view: View) -> int:
    view, rules = elfer(view)
    rest = free_run(rules, mask_of(view.hand), mask_of(view.table), view.centre)
    return len(_laid_in_turn(view)) + rest.bit_count()


#: How much a card is of each kind.
KINDS: dict[str, Callable[[View, Card], int]] = {
    "any": lambda view, card: True,
    "none": lambda view, card: False,
    "opener": lambda view, card: number_of(card) == (elfer(view)[0].centre or _ELEVEN),
    # Whatever comes to fit through it is in the same hand.
    "safe": lambda view, card: all(way[0] & mask_of(view.hand) for way in behind(view, card)),
    "red": lambda view, card: colour_of(card) == "R",
    "high": lambda view, card: number_of(card) > _ELEVEN,
    "low": lambda view, card: number_of(card) < _ELEVEN,
    "own-row": lambda view, card: colour_of(card) == _last_colour(view, own=True),
    "rivals-row": lambda view, card: colour_of(card) == _last_colour(view, own=False),
    "new-row": lambda view, card: colour_of(card) not in map(colour_of, _laid_in_turn(view)),
    "second": lambda view, card: len(_laid_in_turn(view)) == 1,
    "long-run": lambda view, card: _longest_turn(view) >= _LONG_RUN,
    "leftmost": lambda view, card: -BIT[card].bit_length(),
}


def considered(style: Style, view: View) -> list[Move]:
    """No habit keeps a player from going out."""
    cards = [move for move in view.legal if move != END]
    if not can_go_out(view):
        free = [card for card in cards if not KINDS[style.holds](view, card)]
        if END not in view.legal:
            cards = free or cards
        elif view.stock < style.down_to:
            return [*_preferred(style, view, free), END]
        else:
            cards = [card for card in free if KINDS[style.lays_on](view, card)]
    return _preferred(style, view, cards) or [END]


def _preferred(style: Style, view: View, cards: list[Card]) -> list[Card]:
    marks = {card: [KINDS[kind](view, card) for kind in style.prefers] for card in cards}
    return [card for card in cards if marks[card] == max(marks.values())]
