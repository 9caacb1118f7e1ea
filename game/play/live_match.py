"""The match as it stands. Every change is made and saved here."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.match.coach.misses import Miss
from game.match.record import Record
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.play.catalogue import GAMES
from game.play.hourglass import Hourglass
from game.play.messages import Change, Stake
from game.play.modes import Mode
from game.play.screen import Screen
from game.play.table_talk import TableTalk
from game.rules.events import Event
from game.rules.game import CALL, TIMEOUT, Move
from game.storage.home import Home


class LiveMatch:
    def __init__(
        self,
        record: Record,
        home: Home,
        mode: Mode,
        match_id: str | None,
        tell: Callable[[Change, Sequence[Event]], None],
    ) -> None:
        """A match with no id is not saved. `tell` hears of every change."""
        self.session = session = Session.resume(replace(record, spent=0))
        self.home = home
        self.mode = mode
        self.match_id = match_id
        self._tell = tell
        self.screens: list[Screen] = []
        self.glass = Hourglass(session.view(None), record.spent)
        #: Counts the changes, so that what was meant for an earlier position can be dropped.
        self.position = 0
        #: The move numbers at which people's decisions began, as far back as they could be undone.
        self.decisions: list[int] = []
        #: The seat in turn, if it has called ahead of its play.
        self.called_ahead: int | None = None
        #: What has been asked for the turn in hand: to draw to the limit and pass, and not to wait.
        self.drawing_out = self.hurried = False
        self.stake = Stake.NONE
        #: By seat, the match that it overlooked in its last turn.
        self.misses: dict[int, Miss] = {}
        self.talk = TableTalk(session, home, match_id, mode.directs)
        #: Everyone who has had a seat of their own.
        self._people: set[int] = set()
        self.seat_people()

    @property
    def running(self) -> bool:
        return not self.session.round_over and not self.mode.decided

    @property
    def has_company(self) -> bool:
        return len(self._people) > 1

    @property
    def glass_runs(self) -> bool:
        """Only while a person has their cards before them, and always then."""
        timed = bool(self.glass.seconds) and self.running and not self.mode.directs
        return timed and any(screen.holds(self.session.turn) for screen in self.screens)

    def play(self, move: Move, catcher: int | None = None) -> None:
        """Makes a move that is known to be legal."""
        mover, caller = self.session.turn, self.called_ahead
        assert mover is not None
        events = self.session.play(move, catcher)
        if self.mode.ends_when_settled:
            self.session.end_if_settled()
        if self.session.turn != mover:
            self.drawing_out = self.hurried = False
        for screen in self.screens:
            screen.after_move(mover, events)
        self._changed(Change.MOVE, events)
        exposed = self.session.view(None).exposed
        if exposed is not None and (exposed == caller or self.mode.makes_calls):
            self.play(CALL)

    def run_glass(self, dt: float) -> None:
        second = math.ceil(self.glass.left)
        if self.glass.run(dt):
            self.play(TIMEOUT)
        elif math.ceil(self.glass.left) != second:
            self.save()

    def deal(self) -> None:
        self.session.deal()
        self.decisions = []
        self.seat_people()
        for screen in self.screens:
            screen.after_deal()
        self._changed(Change.DEAL)

    def undo(self, assisted: bool) -> None:
        self.session.rewind(self.decisions.pop(), assisted)
        looking = [(screen, screen.near) for screen in self.screens]
        self.seat_people()
        for screen, seat in looking:
            screen.mark_nothing_new()
            if screen.shared and seat is not None and seat == self.session.turn:
                screen.look(seat)
        self._changed(Change.JUMP)

    def reseat(self, seat: int, occupant: Seat) -> None:
        self.session.reseat(seat, occupant)
        self.decisions = []
        self.seat_people()
        self._changed(Change.JUMP)

    def sit(self, sitting: Sitting) -> None:
        self.session.sit(sitting)
        self.seat_people()
        self._changed(Change.JUMP)

    def seat_people(self) -> None:
        """Gives each seat to its own screen, or else to the table's."""
        seats = dict(enumerate(self.session.seats))
        lent = {index for index, seat in seats.items() if seat.lent_by}
        self._people |= {index for index, seat in seats.items() if seat.is_human or seat.handed_over} - lent
        for screen in self.screens:
            screen.borrowed &= lent
        own = {screen: {screen.seat, *screen.borrowed} for screen in self.screens if screen.seat is not None}
        rest = set(seats).difference(*own.values())
        for screen in self.screens:
            screen.overlooked = screen.seat is None and bool(own)
            screen.take_charge(own.get(screen, rest), watches_computer=not self._people)

    def _changed(self, change: Change, events: Sequence[Event] = ()) -> None:
        session = self.session
        self.position += 1
        if change is not Change.MOVE:
            self.drawing_out = self.hurried = False
        self.glass.follow(session.view(None))
        if change is Change.DEAL or self.called_ahead != session.turn or not self.may_call_ahead:
            self.called_ahead = None
        self.mode.follow(session, events)
        self.talk.follow(change, events)
        self.save()
        self._tell(change, events)

    @property
    def may_call_ahead(self) -> bool:
        view = self.session.view(None)
        if self.mode.makes_calls:
            return False
        return view.turn is not None and 1 < view.counts[view.turn] <= GAMES[view.rules.name].calls_from

    def save(self, after_documents: bool = False) -> None:
        if self.mode.decided:
            # A puzzle can end with cards still in hand, and must not wait to be continued.
            self.abandon()
        if self.match_id:
            record = replace(self.session.record, spent=self.glass.spent)
            self.home.matches.save(self.match_id, record, after_documents)

    def abandon(self) -> None:
        """Erases the save of a match that is not over."""
        if self.match_id and self.session.winners is None:
            self.home.matches.delete(self.match_id)
            self.match_id = None
