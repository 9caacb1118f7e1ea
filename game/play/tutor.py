"""Hints for the person in turn: the computer's advice, which the worker looks for."""

from functools import partial

from game.ai.advice import Advice
from game.ai.catalogue import advise
from game.ai.worker import Job, Worker
from game.match.coach.misses import Miss
from game.match.session import Session
from game.play.messages import Advised, Change, Hinted, Refused
from game.play.requests import Play
from game.play.screen import Screen
from game.rules.game import Reason
from game.storage.profiles import Profiles


class Tutor:
    def __init__(self, session: Session, worker: Worker, profiles: Profiles | None) -> None:
        """With no profiles, nothing is logged."""
        self._session = session
        self._worker = worker
        self._profiles = profiles
        #: For the present position.
        self._advice: Job[Advice] | None = None
        #: Those who wait for it.
        self._askers: list[Screen] = []

    def judge(self, play: Play, reason: Reason | None) -> Refused | None:
        """Has the last word on a play from a hand that is on show. `reason` is what the rules say."""
        return reason and Refused(reason, play.moves[0])

    def follow(self, change: Change) -> dict[int, Miss]:
        """Hears of every change. Returns what each seat is to be told that it has overlooked."""
        return {}

    def hint(self, screen: Screen) -> None:
        screen.outbox.append(Hinted(None, advice_follows=True))
        self._askers = [screen]
        self._seek_advice()

    def _seek_advice(self) -> None:
        if self._advice is None or (self._advice.done and self._advice.result is None):
            self._advice = self._worker.submit(partial(advise, self._session.view(self._session.turn)))

    def deliver(self) -> bool:
        """Returns whether advice is still awaited."""
        while self._askers and self._advice and self._advice.done:
            self._tell(self._askers.pop(0), self._advice.result)
        return bool(self._askers)

    def _tell(self, screen: Screen, advice: Advice | None) -> None:
        screen.outbox.append(Advised(advice))

    def drop_advice(self) -> None:
        if self._advice:
            self._advice.cancelled = True
        self._advice, self._askers = None, []
