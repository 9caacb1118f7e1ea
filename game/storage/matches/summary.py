"""What lists and statistics need to know of a match, without its moves."""

from dataclasses import dataclass
from datetime import datetime

from game.match.catalogue import TITLES
from game.match.evening import match_places
from game.match.levels.level import Wording
from game.match.levels.level_format import level_of
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.game import Result


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    game: str
    seats: tuple[Seat, ...]
    #: When it was last saved, in local time.
    updated: datetime
    round_number: int
    #: The rounds agreed.
    rounds: int
    #: The rounds that are over.
    results: tuple[Result, ...]
    totals: tuple[int, ...]
    #: None until the match is over.
    winners: tuple[int, ...] | None
    assisted: bool
    deal_number: int | None
    #: Empty in free play.
    level_title: Wording
    #: Higher for a later save. Lists go by this, since the clock may have been set back.
    order: int

    @property
    def places(self) -> tuple[int, ...]:
        """By seat. Empty until the match is over."""
        return match_places(self.results, self.totals, self.winners) if self.winners else ()

    def title_in(self, language: str) -> str:
        """The level's, which may be a user's text, or else the game's."""
        return self.level_title.said_in(language) or TITLES[self.game]


def summarise(match_id: str, record: Record, updated: datetime, order: int) -> Summary:
    """Plays the record through, so it raises BadInput for one that breaks the rules."""
    session, level = Session.resume(record), level_of(record)
    return Summary(
        match_id,
        record.game,
        record.seats,
        updated,
        session.round_number,
        session.rules.rounds,
        session.results,
        session.rules.totals(session.results),
        session.winners,
        record.assisted,
        record.deal_number,
        level.title if level and not level.is_quick_table else Wording({}),
        order,
    )


def local_time(nanoseconds: int) -> datetime:
    """A file's time. One that the calendar or Windows cannot take counts as long ago."""
    try:
        return datetime.fromtimestamp(nanoseconds / 1e9)
    except (OverflowError, OSError, ValueError):
        return datetime(1970, 1, 2)
