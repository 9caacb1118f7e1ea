"""The events that the table has to tell of."""

from game.match.record import Record
from game.match.session import Session
from game.rules.events import Event


def events_of_last_round(record: Record) -> list[Event]:
    session = Session(record)
    events: list[Event] = []
    for happened in session.retrace(record):
        events = events + happened if session.move_number else []
    return events
