"""A character's habits narrow the legal moves, and their bot picks among those that are left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.elfer.reach import can_go_out, elfer, fewest_rival_cards
from game.rules.elfer.cards import BIT, colour_of, number_of
from game.rules.elfer.state import END
from game.rules.game import Card, Move, View

_ELEVEN = 11


class Style(NamedTuple):
    """Kinds of card are named as in `KINDS`."""

    #: Which card comes first. Each kind breaks the ties of the one before.
    prefers: Sequence[str] = ()
    #: Laid only when there is no other move.
    holds: str = "none"
    #: The turn goes on for as long as such a card fits, and no longer. Empty to leave that to the bot.
    lays_on: str = ""
    #: Lays all that fits once a rival is down to this many cards.
    panics_at: int = 0
    #: Lays all that fits, so as to be stuck and draw, while the stock has this many cards.
    hoards_down_to: int | None = None


def last_colour(view: View, own: bool) -> str:
    """Of the card that this seat laid last, or else that another did."""
    laid = (move for seat, move in reversed(view.history) if move in BIT and (seat == view.seat) == own)
    return next(map(colour_of, laid), "")


#: How much a card is of each kind.
KINDS: dict[str, Callable[[View, Card], int]] = {
    "any": lambda view, card: True,
    "none": lambda view, card: False,
    "opener": lambda view, card: number_of(card) == (elfer(view)[0].centre or _ELEVEN),
    "red": lambda view, card: colour_of(card) == "R",
    "own-row": lambda view, card: colour_of(card) == last_colour(view, own=True),
    "rivals-row": lambda view, card: colour_of(card) == last_colour(view, own=False),
    "high": lambda view, card: number_of(card),
    "low": lambda view, card: -number_of(card),
    "leftmost": lambda view, card: -BIT[card].bit_length(),
}


def considered(style: Style, view: View) -> list[Move]:
    """No habit keeps a player from going out."""
    cards = [move for move in view.legal if move != END]
    if not can_go_out(view):
        free = [card for card in cards if not KINDS[style.holds](view, card)]
        if END not in view.legal:
            cards = free or cards
        elif not (kind := "any" if _is_hurried(style, view) else style.lays_on):
            return [*_preferred(style, view, free), END]
        else:
            cards = [card for card in free if KINDS[kind](view, card)]
    return _preferred(style, view, cards) or [END]


def _is_hurried(style: Style, view: View) -> bool:
    hoards = style.hoards_down_to is not None and view.stock >= style.hoards_down_to
    return hoards or fewest_rival_cards(view) <= style.panics_at


def _preferred(style: Style, view: View, cards: list[Card]) -> list[Card]:
    marks = {card: [KINDS[kind](view, card) for kind in style.prefers] for card in cards}
    return [card for card in cards if marks[card] == max(marks.values())]
