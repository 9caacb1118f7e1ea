"""The record with which a table plays again."""

from dataclasses import replace

from game.match.levels.level_format import level_of
from game.match.record import Record, Round


def rematch(record: Record, same_deal: bool) -> Record:
    """The same table from the start. Cards that have been seen make it an assisted match."""
    first_deal = tuple(Round(played.deal) for played in record.rounds[:1])
    return replace(
        record,
        seats=tuple(seat.afresh() for seat in record.seats),
        rounds=first_deal if same_deal else (),
        deal_number=record.deal_number if same_deal else None,
        assisted=same_deal,
        started="",
        spent=0,
    )


def can_move_seats(record: Record) -> bool:
    """A level's goals belong to its first seat."""
    level = level_of(record)
    return level is None or level.is_quick_table


def from_next_seat(record: Record) -> Record:
    """The same deal, with everyone holding the cards of the player after them."""
    return rematch(replace(record, seats=(record.seats[-1], *record.seats[:-1])), same_deal=True)
