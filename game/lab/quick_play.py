"""Legal matches at little cost, for measuring how they are saved."""

from collections.abc import Iterator
from itertools import islice

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.batch_play import each_position
from game.match.record import Record
from game.match.session import Session


def play_on(record: Record) -> Iterator[Record]:
    """The record after each further deal and move, to the end of the match."""
    positions = each_position(
        Session.resume(record), lambda view: choose(INSTANT_BOT, view, len(view.history))
    )
    return (session.record for session in islice(positions, 1 if record.rounds else 0, None))
