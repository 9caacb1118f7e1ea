"""Finds out, on the worker, whether the rounds of the table that is being set up will drag."""

from functools import partial

from game.ai.worker import Job, Worker
from game.match.round_length import RoundLength
from game.match.way_out import length_and_way_out
from game.ui.language import _
from game.ui.menus.setup_guide import WayOut
from game.ui.scenes.setup.draft import Draft


class DragWatch:
    def __init__(self, worker: Worker, draft: Draft) -> None:
        self._worker, self._draft = worker, draft
        self._asked: object = None
        self._job: Job[tuple[RoundLength, int | None]] | None = None

    @property
    def _question(self) -> object:
        table = self._draft.table
        return table.game, len(table.seats), table.options, table.deck

    def update(self) -> bool:
        """Returns whether the answer is still to come."""
        table, question = self._draft.table, self._question
        if question != self._asked:
            self.stop()
            changed = [way.table for way in self._draft.guide.ways_out(table)]
            self._asked, self._job = (
                question,
                self._worker.submit(partial(length_and_way_out, table, changed)),
            )
        return self._job is not None and not self._job.done

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True

    @property
    def _answer(self) -> tuple[RoundLength, int | None] | None:
        return self._job.result if self._job and self._asked == self._question else None

    @property
    def way_out(self) -> WayOut | None:
        if not self._answer or (index := self._answer[1]) is None:
            return None
        return self._draft.guide.ways_out(self._draft.table)[index]

    @property
    def warning(self) -> str:
        """Empty if all is well, or as long as that is not known."""
        if not (self._answer and self._answer[0].drags):
            return ""
        times = round(self._answer[0].times_usual)
        text = _("Rounds will last about {times} times as long as usual.").format(times=times)
        advice = self.way_out.advice if self.way_out else _("Choose one of the presets.")
        return f"{text} {advice}"
