"""A phone's end of a match: what the runner has told its seat."""

from itertools import count

from game.play import requests
from game.play.messages import Advised, AnyUpdate, Change, Hinted, Refused, Update
from game.play.runner import Runner
from game.rules.events import Event
from game.rules.game import CALL
from game.web.guest import Guest


class PhoneSeat:
    latest: AnyUpdate

    def __init__(self, runner: Runner, index: int) -> None:
        self._connection = runner.connect(index)
        self._numbers = count()
        #: None while it waits for a phone.
        self.guest: Guest | None = None
        #: Of this round.
        self.events: list[Event] = []
        #: What has been said to it in this position.
        self.refused: Refused | None = None
        self.hinted: Hinted | None = None
        self.advised: Advised | None = None
        #: The coach's sheet is open on the phone.
        self.reading = False
        #: The marks that an answer may name: a call changes nothing that another player has decided on.
        self._open_marks: set[str] = set()
        self.collect()

    @property
    def at(self) -> str:
        """Marks the position. Its number alone would begin again when a match is continued."""
        return f"{len(self.latest.view.history)}.{self.latest.position}"

    def act(self, at: str, action: requests.Action) -> None:
        """What answers an earlier position is a doubled tap or came too late, and is passed over."""
        self.collect()
        # The laptop deals.
        if at not in self._open_marks or isinstance(action, requests.NextRound):
            return
        if isinstance(action, requests.StopGlass):
            self.reading = action.stopped and bool(self.refused or self.hinted)
        else:
            self.refused = None
            self._submit(action)
            if isinstance(action, requests.Call):
                self.collect()
                self.refused = None  # A call too many does no harm.

    def mind_glass(self, absent: bool) -> None:
        """It stops while its holder cannot play, or reads the coach."""
        stopped = absent or self.reading
        if self.latest.glass and stopped != self.latest.seating.stops_glass:
            self._submit(requests.StopGlass(stopped))

    def collect(self) -> bool:
        """Returns whether anything came."""
        messages = self._connection.receive()
        for message in messages:
            match message:
                case Update():
                    self._follow(message)
                case Refused():
                    self.refused = message
                case Hinted():
                    self.hinted, self.advised = message, None
                case Advised():
                    self.advised = message
        return bool(messages)

    def _submit(self, action: requests.Action) -> None:
        self._connection.submit(requests.Request(next(self._numbers), self.latest.position, action))

    def _follow(self, update: AnyUpdate) -> None:
        self.latest = update
        if update.change is Change.SCREEN:
            return
        moved = update.change is Change.MOVE
        self.events = [*(self.events if moved else ()), *update.events]
        self.refused = self.hinted = self.advised = None
        self.reading = False
        only_a_call = moved and update.view.history[-1][1] == CALL
        self._open_marks = {*(self._open_marks if only_a_call else ()), self.at}
