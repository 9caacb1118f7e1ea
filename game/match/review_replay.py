"""A finished round, to step through in both directions."""

from dataclasses import replace

from game.match.record import Record
from game.match.session import Session
from game.rules.errors import BadInput, Message
from game.rules.events import Event


class Replay:
    def __init__(self, record: Record, round_index: int) -> None:
        """A negative index counts back from the last finished round. No other round can be opened."""
        whole = Session.resume(record)
        self.finished_rounds = len(whole.results)
        if not -self.finished_rounds <= round_index < self.finished_rounds:
            raise BadInput(Message("only a finished round can be reviewed"))
        self.match_over = whole.winners is not None
        self.round_index = round_index % self.finished_rounds
        self._record = replace(record, rounds=record.rounds[: self.round_index + 1])
        self.moves = self._record.rounds[-1].moves
        self._restart()
        #: By move.
        self.events = list(self._rest)
        self._restart()

    def _restart(self) -> None:
        self.session = Session(self._record)
        self._rest = self.session.retrace(self._record)
        next(self._rest)
        while self.session.round_number <= self.round_index:
            next(self._rest)

    @property
    def position(self) -> int:
        """How many moves have been made."""
        return self.session.move_number

    @property
    def at_end(self) -> bool:
        return self.position == len(self.moves)

    @property
    def events_so_far(self) -> list[Event]:
        return [event for events in self.events[: self.position] for event in events]

    def step(self) -> list[Event]:
        return next(self._rest)

    def seek(self, position: int) -> None:
        if position < self.position:
            self._restart()
        while self.position < position and not self.at_end:
            self.step()

    def next_stop(self, by: int) -> int:
        """The nearest position ahead (1) or behind (-1) with something to see, or the end that way."""
        end = len(self.moves) if by > 0 else 0
        return next((stop for stop in range(self.position + by, end, by) if self.events[stop]), end)
