"""Finds out, on the worker, whether the rounds of the table that is being set up will drag."""

from functools import partial

from game.ai.worker import Job, Worker
from game.match.round_length import RoundLength, round_length
from game.ui.language import _
from game.ui.scenes.setup.draft import Draft


class DragWatch:
    def __init__(self, worker: Worker, draft: Draft) -> None:
        self._worker, self._draft = worker, draft
        self._asked: object = None
        self._job: Job[RoundLength] | None = None

    def update(self) -> bool:
        """Returns whether the answer is still to come."""
        table = self._draft.table
        question = table.game, len(table.seats), table.options, table.deck
        if question != self._asked:
            self.stop()
            self._asked, self._job = question, self._worker.submit(partial(round_length, self._draft.rules))
        return self._job is not None and not self._job.done

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True

    @property
    def warning(self) -> str:
        """Empty if all is well, or as long as that is not known."""
        length = self._job and self._job.result
        if not (length and length.drags):
            return ""
        text = _("Rounds will last about {times} times as long as usual.").format(
            times=round(length.times_usual)
        )
        return f"{text} {self._draft.guide.way_out(self._draft.table)[1]}"
