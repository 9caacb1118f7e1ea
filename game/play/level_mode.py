"""A level: its opponents' set moves, and its stars and daily score, credited as they are won."""

from collections.abc import Sequence

from game.match import daily
from game.match.levels.judging import LevelProgress, Status
from game.match.levels.level import PLAYER, Level
from game.match.levels.referee import Referee
from game.match.record import Record
from game.match.session import Session
from game.play.messages import LevelStanding
from game.play.modes import Mode
from game.rules.events import Event
from game.rules.game import Move, Reason, View
from game.storage.home import Home
from game.storage.players.daily_tries import finish_try
from game.storage.players.progress import award, note_hint, progress_of


class LevelMode(Mode):
    informal = False

    def __init__(
        self, home: Home, level: Level, record: Record, match_id: str | None, first_try: bool
    ) -> None:
        """The record must hold its first deal."""
        self._home = home
        self.level = level
        # Hints aim at winning the round, so they would mislead where the goal is another.
        self.gives_hints = not level.is_puzzle
        self.plays_forced_turns = not level.is_puzzle
        self._referee = Referee(level, record)
        self._profile = record.seats[PLAYER].profile
        #: A match that came decided, or in which moves were taken back, earns nothing.
        self._earns = not self.decided and not record.assisted
        self._first_try = first_try
        self._match_id = match_id
        self._hinted = match_id in progress_of(home, self._profile).hinted
        self._warned_at: int | None = None
        self._score = self._daily_score(record) if self.decided else None

    @property
    def decided(self) -> bool:
        return self._referee.outcome.status is not Status.RUNNING

    @property
    def _outcome(self) -> LevelProgress:
        outcome = self._referee.outcome
        return outcome.without_last_star() if self._hinted else outcome

    def hint_warning(self, position: int) -> Reason | None:
        warned_at, self._warned_at = self._warned_at, position
        return Reason("hint-costs-star") if self._star_at_stake and warned_at != position else None

    @property
    def _star_at_stake(self) -> bool:
        return not self.decided and self._outcome.stars[-1].status is not Status.LOST

    def hinted(self) -> bool:
        if not self._star_at_stake:
            return False
        self._hinted = True
        if self._match_id:
            note_hint(self._home, self._profile, self._match_id)
        return True

    def _daily_score(self, record: Record) -> int | None:
        return daily.score(record) if daily.day_of(self.level) else None

    def follow(self, session: Session, events: Sequence[Event]) -> None:
        if self.decided:
            return
        self._referee.see(session, events)
        if self.decided:
            self._credit(session.record)

    def _credit(self, record: Record) -> None:
        self._score = self._daily_score(record)
        if self._earns:
            award(self._home, self._profile, self.level, self._outcome.star_count)
        if self._first_try and self._score is not None:
            finish_try(self._home, self._profile, self.level, self._score)

    def scripted(self, view: View) -> Move | None:
        return self.level.scripted(view)

    def standing(self) -> LevelStanding:
        return LevelStanding(self._outcome, self._score, self._first_try, self._hinted)
