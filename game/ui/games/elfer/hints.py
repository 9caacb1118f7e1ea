"""A hint in Elfer Raus: the strongest bot's move, which the worker looks for."""

from functools import partial

from game.ai.advice import Advice
from game.ai.catalogue import advise
from game.ai.worker import Job
from game.rules.game import Card, Move
from game.ui.language import _
from game.ui.table.host import Host
from game.words.text import Text

_CEILING = 0.6


class Hints:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._job: Job[Advice] | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def move(self) -> Move | None:
        return self._job.result.move if self._job and self._job.result else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._job.result.cards[:1] if self._job and self._job.result else ()

    @property
    def text(self) -> Text:
        if self._job is None:
            return ""
        if self._job.result:
            return self._host.stage.presenter.words.advice(self._job.result)
        return _("Thinking…") if self.thinking else _("There is no hint this time.")

    def forget(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job = None

    def ask(self) -> None:
        host = self._host
        host.put_back()
        self._job = host.app.worker.submit(partial(advise, host.view, host.session.move_number, _CEILING))
