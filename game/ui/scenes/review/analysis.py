"""The analysis of one round while it runs: a job at a time, so that it can stop at any moment."""

from collections import deque
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from game.ai.worker import Job, Worker
from game.match.record import Record
from game.match.review import Finding, Report, Verdict, questions
from game.match.review_replay import Replay

#: How often a job is tried before the player is told that it fails.
_TRIES = 3
_ROUNDS_KEPT = 30
#: What each worker has found out, by round. There is one worker for each run of the program.
_kept: WeakKeyDictionary[Worker, deque[tuple[object, Report]]] = WeakKeyDictionary()


def _report_so_far(worker: Worker, record: Record, replay: Replay) -> Report:
    played = record.game, replay.session.rules.options, record.deck, record.rounds[: replay.round_index + 1]
    reports = _kept.setdefault(worker, deque(maxlen=_ROUNDS_KEPT))
    report = next((report for known, report in reports if known == played), None)
    if report is None:
        reports.append((played, report := Report()))
    return report


class Analysis:
    def __init__(self, worker: Worker, record: Record, round_index: int) -> None:
        """It goes on from where an earlier analysis of the round left off."""
        replay = Replay(record, round_index)
        self.report = _report_so_far(worker, record, replay)
        self.running = False
        self._worker = worker
        self._people = [index for index, seat in enumerate(record.seats) if seat.is_human]
        self._questions = questions(replay)
        self._failures = 0
        self._job: Job[Finding] | None = None
        #: Empty until all is done.
        self.moments: Sequence[Verdict] = ()
        self.turning_point: Verdict | None = None
        self._conclude()

    @property
    def progress(self) -> float:
        return self.report.answered / len(self._questions)

    @property
    def done(self) -> bool:
        return self.report.answered == len(self._questions)

    @property
    def failed(self) -> bool:
        """A job came back empty again and again. Starting anew tries it once more."""
        return self._failures == _TRIES

    def start(self) -> None:
        self.running, self._failures = not self.done, 0

    def stop(self) -> None:
        if self._job:
            self._job.cancelled = True
        self.running, self._job = False, None

    def update(self) -> None:
        if self._job and self._job.done:
            self._take(self._job.result)
            self._job = None
        if self.running and self._job is None:
            self._job = self._worker.submit(self._questions[self.report.answered])
            self._job.patient = True

    def _take(self, finding: Finding | None) -> None:
        if finding is None:
            self._failures += 1
        else:
            self._failures = 0
            self.report.add(finding)
        self.running = not (self.done or self.failed)
        self._conclude()

    def _conclude(self) -> None:
        if self.done:
            self.turning_point = self.report.turning_point()
            self.moments = self.report.moments(self._people)
