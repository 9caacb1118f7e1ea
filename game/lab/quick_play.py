"""Legal matches at little cost, for measuring how they are saved."""

from collections.abc import Iterator

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.record import Record
from game.match.session import Session


def play_on(record: Record) -> Iterator[Record]:
    """The record after each further deal and move, to the end of the match."""
    session = Session.resume(record)
    if not record.rounds:
        yield session.record
    while session.winners is None:
        if session.turn is None:
            session.deal()
        else:
            session.play(choose(INSTANT_BOT, session.view(session.turn), session.move_number))
        yield session.record
