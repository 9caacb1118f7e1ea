"""The expert's score at a daily deal, which the worker has to play out. It settles the player's first try."""

from functools import partial

from game.ai.worker import Worker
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
        self._job = worker.submit(partial(daily.par, level.game, day)) if self.score is None else None

    @property
    def awaited(self) -> bool:
        return self._job is not None

    def update(self) -> bool:
        """Returns whether it still waits."""
        if self._job and self._job.done:
            self.score, self._job = self._job.result, None
            if self.score is not None:
                self._settle(self.score)
        return self.awaited
