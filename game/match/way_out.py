"""Which change would mend a table whose rounds drag."""

from collections.abc import Sequence

from game.match.catalogue import rules_for
from game.match.record import Record
from game.match.round_length import RoundLength, round_length


def length_and_way_out(table: Record, changed: Sequence[Record]) -> tuple[RoundLength, int | None]:
    """With the index of the first changed table that does not drag, where the table does. For the worker."""
    length = _length(table)
    mending = (index for index, other in enumerate(changed) if length.drags and not _length(other).drags)
    return length, next(mending, None)


def _length(table: Record) -> RoundLength:
    return round_length(rules_for(table.game, len(table.seats), table.options, table.deck))
