"""The cache of summaries on disk. It is thrown away on any doubt, since the records are the truth."""

import json
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.match.levels.level import Wording
from game.match.seats import Help, Seat
from game.rules.game import Result
from game.storage.disk.atomic import write_atomically
from game.storage.matches.summary import Summary, local_time

#: To be raised when an entry, or the scoring behind it, changes.
_HEADER = b"elevens-index 4 %08x"

#: A file's time in nanoseconds, and its size.
Stamp = tuple[int, int]


class IndexEntry(NamedTuple):
    modified: int
    size: int
    finished: bool
    order: int
    #: The rest as JSON, left unread until it is wanted: start-up needs only the unfinished matches.
    packed: str


def entry_of(summary: Summary, stamp: Stamp) -> IndexEntry:
    seats = [
        (seat.name, seat.control, seat.portrait, seat.help, seat.profile, seat.handed_over)
        for seat in summary.seats
    ]
    progress = (summary.round_number, summary.rounds, summary.results, summary.totals, summary.winners)
    row = (
        summary.game,
        seats,
        *progress,
        summary.assisted,
        summary.deal_number,
        dict(summary.level_title.texts),
    )
    return IndexEntry(
        *stamp, summary.winners is not None, summary.order, json.dumps(row, separators=(",", ":"))
    )


def summary_of(match_id: str, entry: IndexEntry) -> Summary:
    game, seats, round_number, rounds, results, totals, winners, assisted, deal, title = json.loads(
        entry.packed
    )
    return Summary(
        match_id,
        game,
        tuple([_seat(*seat) for seat in seats]),
        local_time(entry.modified),
        round_number,
        rounds,
        tuple([Result(tuple(scores), tuple(places)) for scores, places in results]),
        tuple(totals),
        None if winners is None else tuple(winners),
        assisted,
        deal,
        Wording(title),
        entry.order,
    )


@lru_cache(maxsize=1024)
def _seat(name: str, control: str, portrait: str, help: str, profile: str, handed_over: bool) -> Seat:
    return Seat(name, control, portrait, Help(help), profile, handed_over=handed_over)


def read_index(path: Path) -> dict[str, IndexEntry]:
    try:
        header, _, body = path.read_bytes().partition(b"\n")
        if header != _HEADER % zlib.crc32(body):
            return {}
        return {match_id: IndexEntry(*row) for match_id, row in json.loads(body).items()}
    except (OSError, ValueError):
        return {}


def write_index(path: Path, entries: dict[str, IndexEntry]) -> None:
    body = json.dumps(entries, separators=(",", ":")).encode()
    write_atomically(path, _HEADER % zlib.crc32(body) + b"\n" + body)
