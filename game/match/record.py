"""A match written down: the deals and the moves, and what a save adds to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from game.match.seats import Seat, Sitting
from game.rules.game import Card, Deal, Move
from game.rules.options import Options
from game.rules.vri.cards import Deck

#: Deal numbers run from 0 to one below this.
DEAL_NUMBERS = 10**9


@dataclass(frozen=True, slots=True)
class Round:
    deal: Deal
    moves: tuple[Move, ...] = ()
    reshuffles: tuple[tuple[Card, ...], ...] = ()
    #: Who made each `catch`, in order. None, or left off the end, where that is not known.
    catchers: tuple[int | None, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """Immutable, so that it can be handed to a thread that saves it while play goes on."""

    game: str
    seats: tuple[Seat, ...]
    options: Options = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()
    #: Gives the deals and reshuffles that are not written down yet. None in a bare record.
    deal_number: int | None = None
    sitting: Sitting = Sitting.PASS
    #: A move has been taken back beyond a plain undo.
    assisted: bool = False
    #: When the match began, in ISO 8601; empty if unknown.
    started: str = ""
    #: A teacher's own deck, in place of the blue one.
    deck: Deck | None = None
    #: In Vri Åtter, people state the sum of each pair, and the coach steps in after two wrong tries.
    classroom: bool = False
    #: The data of the level that the match is played for. `level_of` reads it.
    level: Mapping[str, Any] | None = None
    #: The seconds that the turn in hand has taken from the hourglass.
    spent: float = 0


def begun_now(record: Record) -> Record:
    return replace(record, started=datetime.now(UTC).isoformat(timespec="seconds"))
