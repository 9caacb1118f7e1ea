"""A score at the daily deal beside the expert's, which the worker has to play out."""

from functools import partial

from game.ai.worker import Worker
from game.match import daily
from game.match.levels.level import Level
from game.storage.home import Home
from game.storage.players.daily_tries import first_try, settle_try
from game.ui.language import _
from game.ui.menus.phrases import signed


class Comparison:
    def __init__(self, home: Home, worker: Worker, profile_id: str, level: Level, score: int) -> None:
        day = daily.day_of(level)
        assert day is not None
        self._settle = partial(settle_try, home, profile_id, level)
        self._score = score
        first = first_try(home, profile_id, level)
        self._par = first.par if first else None
        self._job = worker.submit(partial(daily.par, level.game, day)) if self._par is None else None

    def update(self) -> bool:
        """Returns whether it still waits."""
        if self._job and self._job.done:
            self._par, self._job = self._job.result, None
            if self._par is not None:
                self._settle(self._par)
        return self._job is not None

    @property
    def words(self) -> str:
        if self._par is None:
            waiting = _("You scored {score}. The expert is playing your cards…")
            return (waiting if self._job else _("You scored {score}.")).format(score=signed(self._score))
        if self._score == self._par:
            return _("You scored {score}, just as the expert did.").format(score=signed(self._score))
        if self._score > self._par:
            template = _("You scored {score} and the expert {par}. You are {gap} ahead!")
        else:
            template = _("You scored {score} and the expert {par}. You are {gap} behind.")
        return template.format(
            score=signed(self._score), par=signed(self._par), gap=abs(self._score - self._par)
        )
