"""Which change would mend a table whose rounds drag."""

from collections.abc import Sequence
from functools import lru_cache

from game.match.catalogue import rules_for
from game.match.presets import settled
from game.match.record import Record
from game.match.round_length import RoundLength, round_length
from game.rules.options import Value
from game.rules.vri.cards import Deck


def length_and_way_out(table: Record, changed: Sequence[Record]) -> tuple[RoundLength, int | None]:
    """With the index of the first changed table that does not drag, where the table does. For the worker."""
    length = _length(table)
    mending = (index for index, other in enumerate(changed) if length.drags and not _length(other).drags)
    return length, next(mending, None)


def _length(table: Record) -> RoundLength:
    options = frozenset(item for item in settled(table).items() if item[0] != "rounds")
    return _measured(table.game, len(table.seats), options, table.deck)


@lru_cache(maxsize=64)
def _measured(game: str, seats: int, options: frozenset[tuple[str, Value]], deck: Deck | None) -> RoundLength:
    return round_length(rules_for(game, seats, dict(options), deck))
