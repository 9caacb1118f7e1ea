"""The one authority over a match. Clients send it requests, and it sends each what that client may know."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.ai.worker import Worker
from game.match.record import Record
from game.match.seats import Seat
from game.play import requests, rights
from game.play.answers import answer
from game.play.automatic import Automatic
from game.play.catalogue import GAMES
from game.play.honours import Honours, Scorer
from game.play.live_match import LiveMatch
from game.play.messages import Change, Message, Refused
from game.play.modes import Mode
from game.play.rewards import credit_rewards
from game.play.screen import Screen
from game.play.updates import update_for
from game.play.wager import RatingChange, Wager
from game.rules.errors import BadInput
from game.rules.events import Event
from game.rules.game import Reason, View
from game.storage.home import Home

#: These only ever hide a hand or give it back, so they hold in any position.
_NEVER_STALE = (requests.LookAway, requests.StopGlass)


class Connection:
    """A client's end of the line."""

    def __init__(self, screen: Screen, submit: Callable[[requests.Request], None]) -> None:
        self._screen = screen
        self.submit = submit

    def receive(self) -> list[Message]:
        """All that has been sent since the last time."""
        messages, self._screen.outbox = self._screen.outbox, []
        return messages


class Runner:
    def __init__(
        self,
        record: Record,
        home: Home,
        worker: Worker,
        seed: int,
        mode: Mode,
        match_id: str | None,
        fresh: bool = False,
    ) -> None:
        """`seed` is for the computer, and must know nothing of the deal. With no id, nothing is saved.

        A `fresh` match has just been dealt from a number that nobody chose.
        """
        self._match = match = LiveMatch(record, home, mode, match_id, self._tell_all)
        self.rules = match.session.rules
        self._worker = worker
        self._automatic = Automatic(match, worker, seed)
        # A tutorial that says what to lay shows nothing of what the pupil can do.
        self._tutor = GAMES[record.game].tutor(match.session, worker, None if mode.directs else home.profiles)
        self._wager = Wager(match, fresh)
        self._settings = home.settings
        self._credited = False
        #: Empty until the match is over.
        self.honours = Honours()
        self._scorer = None
        if match_id and mode.rated and match.session.winners is None:
            self._scorer = Scorer(home, match.session, match_id, mode.informal)
        # So that no kill leaves a match of which the rating or the evening does not know.
        match.save(after_documents=True)

    @property
    def match_id(self) -> str | None:
        return self._match.match_id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match.session.seats

    @property
    def public_view(self) -> View:
        """What an onlooker sees."""
        return self._match.session.view(None)

    @property
    def rating_change(self) -> RatingChange | None:
        """None until a rated match is over, or given up."""
        return self._wager.change

    def connect(self, seat: int | None = None) -> Connection:
        """For a person's own screen, or with no seat for the table's. It replaces any earlier one."""
        match = self._match
        if seat is not None and seat not in match.session.people:
            raise BadInput(f"seat {seat} is not a person's")
        screen = Screen(match.session, seat)
        for earlier in match.screens:
            if earlier.seat == seat:
                screen.borrowed = earlier.borrowed
        match.screens = [*(other for other in match.screens if other.seat != seat), screen]
        match.seat_people()
        for each in match.screens:
            begins = each is screen and not match.session.move_number
            each.outbox.append(update_for(match, each, Change.DEAL if begins else Change.JUMP))
        return Connection(screen, partial(self._answer, screen))

    def disconnect(self, seat: int) -> None:
        """The table's screen serves that seat again."""
        match = self._match
        match.screens = [screen for screen in match.screens if screen.seat != seat]
        match.seat_people()
        for screen in match.screens:
            screen.outbox.append(update_for(match, screen, Change.JUMP))

    def introduce(self, seat: int, person: Seat) -> None:
        """Whoever sits at a seat's own screen says who they are, and how much help they want."""
        known = self.seats[seat]
        now = replace(
            known, name=person.name, portrait=person.portrait, help=person.help, profile=person.profile
        )
        if now != known and self._match.mode.informal:
            self._match.reseat(seat, now)

    def reseat(self, seat: int, occupant: Seat) -> None:
        """For a host that has no screen at the table, as is `deal`."""
        self._match.reseat(seat, occupant)

    def deal(self) -> None:
        """The next round."""
        self._match.deal()

    def tick(self, dt: float) -> bool:
        """Lets time pass: none while a move is being shown. Returns whether it waits for more."""
        match = self._match
        self._worker.poll()
        if self._settings is not match.home.settings:
            self._settings = match.home.settings
            self._tell_all(Change.SCREEN)
        position = match.position
        if dt and match.glass_runs:
            match.run_glass(dt)
        waiting = self._automatic.advance(dt if match.position == position else 0) | self._tutor.deliver()
        if dt:
            # It reads files, which can wait until the last move has been shown.
            self._credit_rewards()
        return waiting or match.glass_runs

    def finished_record(self) -> Record:
        """For a review or a rematch. It holds no round that is still being played."""
        session = self._match.session
        record = session.record
        secret_number = record.deal_number if session.winners is not None else None
        return replace(record, rounds=record.rounds[: len(session.results)], deal_number=secret_number)

    def abandon(self) -> None:
        self._match.abandon()

    def close(self) -> None:
        match = self._match
        self._automatic.stop()
        self._tutor.drop_advice()
        self._credit_rewards()
        match.screens = []
        if match.glass.spent:
            match.save()
        if match.match_id:
            match.home.matches.release(match.match_id)

    def _answer(self, screen: Screen, request: requests.Request) -> None:
        match, action = self._match, request.action
        if screen not in match.screens or request.number <= screen.last_request:
            return
        screen.last_request = request.number
        position, glass_ran = match.position, match.glass_runs
        if request.position != position and not isinstance(action, _NEVER_STALE):
            screen.outbox.append(Refused(Reason("stale")))
        elif warning := self._wager.warning(screen, action) or self._star_warning(screen, action):
            screen.outbox.append(Refused(warning))
        elif refused := answer(match, self._tutor, screen, action):
            screen.outbox.append(refused)
        elif isinstance(action, requests.AskHint):
            if self._wager.hinted() | match.mode.hinted():
                # Ahead of the hint, which a client may drop at the next update.
                screen.outbox.insert(-1, update_for(match, screen, Change.SCREEN))
            self._tutor.deliver()
        elif match.position == position:
            self._after_screen_change(screen, glass_ran)

    def _star_warning(self, screen: Screen, action: requests.Action) -> Reason | None:
        match = self._match
        asks = isinstance(action, requests.AskHint) and rights.may_ask_hint(match, screen, action.seat)
        return match.mode.hint_warning(match.position) if asks else None

    def _after_screen_change(self, screen: Screen, glass_ran: bool) -> None:
        match = self._match
        self._wager.follow(moved=False)
        if screen.curtained is not None:
            self._tutor.drop_advice()
        if glass_ran == match.glass_runs:
            screen.outbox.append(update_for(match, screen, Change.SCREEN))
        else:
            match.save()
            self._tell_all(Change.SCREEN)

    def _tell_all(self, change: Change, events: Sequence[Event] = ()) -> None:
        self._wager.follow(moved=change is Change.MOVE)
        if change is not Change.SCREEN:
            self._tutor.drop_advice()
            self._match.misses = self._tutor.follow(change)
            self._credited = False
            self._credit_evening(change)
        for screen in self._match.screens:
            screen.outbox.append(update_for(self._match, screen, change, events))

    def _credit_evening(self, change: Change) -> None:
        if change is Change.MOVE and self._scorer and (winners := self._match.session.winners):
            self.honours = self._scorer.credit(winners)

    def _credit_rewards(self) -> None:
        match = self._match
        if match.running or match.mode.directs or not match.mode.rewarded or self._credited:
            return
        self._credited = True
        credit_rewards(match, self.honours)
