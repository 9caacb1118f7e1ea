"""The expert's score at a daily deal, which the worker has to play out. It settles the player's first try."""

from functools import partial

from game.ai.worker import Job, Worker
from game.match import daily
from game.match.levels.level import Level
from game.storage.home import Home
from game.storage.players.daily_tries import first_try, settle_try


class DailyPar:
    def __init__(self, home: Home, worker: Worker, profile_id: str, level: Level) -> None:
        day = daily.day_of(level)
        assert day is not None
        self._settle = partial(settle_try, home, profile_id, level)
        first = first_try(home, profile_id, level)
        #: None until it is known, and if the worker has failed.
        self.score = first.par if first else None
        #: How it adds up. It stays None beside a score that an earlier version's expert has set.
        self.leads: daily.Leads | None = None
        self._job: Job[daily.Leads] | None = worker.submit(partial(daily.par_leads, level.game, day))

    @property
    def awaited(self) -> bool:
        return self._job is not None

    def update(self) -> bool:
        """Returns whether it still waits."""
        if self._job and self._job.done:
            leads, self._job = self._job.result, None
            if leads is not None and self.score in (None, daily.total(leads)):
                self.leads, self.score = leads, daily.total(leads)
                self._settle(self.score)
        return self.awaited
