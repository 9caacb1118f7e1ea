"""Follows a level's match move by move, since judging a long one from its start takes several frames."""

from collections import Counter
from collections.abc import Sequence

from game.match.levels.judging import Status, outcome_of
from game.match.levels.level import PLAYER, Level
from game.match.levels.tally import Tally
from game.match.record import Record
from game.match.session import Session
from game.rules.events import Event


class Referee:
    def __init__(self, level: Level, record: Record) -> None:
        """The record must hold its first deal."""
        self._level = level
        self._recount(record)

    def _recount(self, record: Record) -> None:
        session = Session(record)
        steps = session.retrace(record)
        next(steps)
        self._tally = Tally(Counter())
        self._note(session)
        for events in steps:
            self.see(session, events)

    def _note(self, session: Session) -> None:
        self._view = session.view(PLAYER)
        self._at = session.round_number, session.move_number
        self.outcome = outcome_of(self._level, self._tally, self._view)

    def see(self, session: Session, events: Sequence[Event]) -> None:
        """After a move, a deal or an undo. Once the level is decided, nothing changes it."""
        if self.outcome.status is not Status.RUNNING:
            return
        if not session.move_number and session.round_number > self._at[0]:
            self._note(session)
        elif self._at == (session.round_number, session.move_number - 1):
            view = session.view(PLAYER)
            self._tally = self._tally.after(
                self._view, view.history[-1][1], events, view, self._level.wanted_card
            )
            self._note(session)
        else:
            self._recount(session.record)
