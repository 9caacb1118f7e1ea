"""A position of Elfer Raus, what a seat sees of it, and the event that is its own."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.events import Event
from game.rules.game import Card, View

END = "end"


class ElferState(NamedTuple):
    hands: tuple[int, ...]
    table: int
    stock: tuple[Card, ...]
    turn: int | None
    #: The number that opens a row. 0 until it is chosen, and in the layouts that have none.
    centre: int
    draws: int = 0
    #: A card has been laid in this turn.
    laid: bool = False
    #: No more may be laid in this turn.
    closed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ElferView(View):
    centre: int
    laid: bool
    closed: bool
    #: The cards that would fit on the table, whoever holds them.
    fitting: tuple[Card, ...]
    #: The cards of finished sides, which lie face down.
    turned: frozenset[Card]


class TurnedOver(Event, frozen=True):
    """A side or a row is complete. Its cards are listed from the last one laid."""

    cards: tuple[Card, ...]
