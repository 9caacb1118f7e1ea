"""The analysis of one round while it runs: a job at a time, so that it can stop at any moment."""

from collections.abc import Sequence

from game.ai.worker import Job, Worker
from game.match.record import Record
from game.match.review import Finding, Report, Verdict, questions
from game.match.review_replay import Replay


class Analysis:
    def __init__(self, worker: Worker, record: Record, round_index: int) -> None:
        self.report = Report()
        #: Empty until all is done.
        self.moments: Sequence[Verdict] = ()
        self.running = False
        #: A job came back empty. Starting again tries it once more.
        self.failed = False
        self._worker = worker
        self._people = [index for index, seat in enumerate(record.seats) if seat.is_human]
        self._questions = questions(Replay(record, round_index))
        self._answered = 0
        self._job: Job[Finding] | None = None

    @property
    def progress(self) -> float:
        return self._answered / len(self._questions)

    @property
    def done(self) -> bool:
        return self._answered == len(self._questions)

    def start(self) -> None:
        self.running, self.failed = not self.done, False

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self.running, self._job = False, None

    def update(self) -> None:
        if self._job and self._job.done:
            finding, self._job = self._job.result, None
            if finding is None:
                self.running, self.failed = False, True
                return
            self.report.add(finding)
            self._answered += 1
            if self.done:
                self.running, self.moments = False, self.report.moments(self._people)
        if self.running and self._job is None:
            self._job = self._worker.submit(self._questions[self._answered])
