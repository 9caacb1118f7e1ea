"""A file that the player opens or drops on the window: a deck, a level or a record."""

from pathlib import Path

from game.match.fields import inside
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.storage.deck_folders import DECK_SUFFIXES
from game.storage.levels import is_level_file, read_level
from game.storage.records import read_record

_GUEST = Seat("")


def is_deck(path: Path) -> bool:
    """By its name alone."""
    return path.suffix.lower() in DECK_SUFFIXES and not is_level_file(path)


def checked_record(path: Path, player: Seat = _GUEST, name: str = "") -> Record:
    """A level's file gives a new match of it for `player`. Raises BadInput, with `name` or the path."""
    with inside(name or str(path)):
        record = read_level(path).record(player) if is_level_file(path) else read_record(path)
        Session.resume(record)
    return record


def is_finished(record: Record) -> bool:
    return Session.resume(record).winners is not None
