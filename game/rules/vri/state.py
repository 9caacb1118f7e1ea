"""A position of Vri Åtter, what a seat sees of it, its moves, and the events that are its own."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.events import Event
from game.rules.game import Card, Move, View
from game.rules.vri.pairs import Equation

PASS = "pass"


class Play(NamedTuple):
    """A move that lays cards: `H3`, `H8>S` or `C10,H5`."""

    cards: tuple[Card, ...]
    twist: str | None = None

    @classmethod
    def parse(cls, move: Move) -> "Play":
        laid, arrow, twist = move.partition(">")
        return cls(tuple(laid.split(",")), twist if arrow else None)

    def __str__(self) -> str:
        return ",".join(self.cards) + ("" if self.twist is None else f">{self.twist}")


class VriState(NamedTuple):
    hands: tuple[int, ...]
    #: The top card is last.
    pile: tuple[Card, ...]
    stock: tuple[Card, ...]
    turn: int | None
    suit: str
    #: The seats that have gone out, in that order.
    out: tuple[int, ...] = ()
    exposed: int | None = None
    draws: int = 0
    #: Passes in succession that came without a draw.
    passes: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class VriView(View):
    suit: str
    out: tuple[int, ...]
    passes: int


class Paired(Event, frozen=True):
    equation: Equation


class Twisted(Event, frozen=True):
    suit: str


class Called(Event, frozen=True):
    """The seat said "one card left" in time."""


class Caught(Event, frozen=True):
    """The seat did not. Its penalty cards follow as events of their own."""

    #: Who noticed. The rules do not ask, so it is known only where the match was told.
    by: int | None = None


class TimedOut(Event, frozen=True):
    """The hourglass ran out."""


class Blocked(Event, frozen=True):
    """Everyone passed with nothing to draw, the seat last, and that ended the round."""
