"""Hints for the person in turn: the strongest bot's move, which the worker looks for."""

from functools import partial

from game.ai.advice import Advice
from game.ai.catalogue import advise
from game.ai.worker import Job, Worker
from game.match.session import Session
from game.play.messages import Advised, Hinted, Refused
from game.play.requests import Play
from game.play.screen import Screen
from game.rules.game import Reason
from game.storage.profiles import Profiles

_THINKING_SECONDS = 0.6


class Tutor:
    def __init__(self, session: Session, worker: Worker, profiles: Profiles | None) -> None:
        """With no profiles, nothing is logged."""
        self._session = session
        self._worker = worker
        self._profiles = profiles
        self._asked: tuple[Screen, Job[Advice]] | None = None

    def judge(self, play: Play, reason: Reason | None) -> Refused | None:
        """Has the last word on a play from a hand that is on show. `reason` is what the rules say."""
        return reason and Refused(reason, play.moves[0])

    def hint(self, screen: Screen) -> None:
        screen.outbox.append(Hinted(None, advice_follows=True))
        self._seek_advice(screen)

    def _seek_advice(self, screen: Screen) -> None:
        self.drop_advice()
        view = self._session.view(self._session.turn)
        self._asked = screen, self._worker.submit(partial(advise, view, len(view.history), _THINKING_SECONDS))

    def deliver(self) -> bool:
        """Returns whether advice is still awaited."""
        if self._asked and self._asked[1].done:
            (screen, job), self._asked = self._asked, None
            screen.outbox.append(Advised(job.result))
        return self._asked is not None

    def drop_advice(self) -> None:
        if self._asked:
            self._asked[1].cancelled = True
        self._asked = None
