"""A score at the daily deal beside the expert's, in words."""

from game.ai.worker import Worker
from game.match.levels.level import Level
from game.play.daily_par import DailyPar
from game.storage.home import Home
from game.ui.language import _
from game.ui.menus.phrases import signed


class Comparison:
    def __init__(self, home: Home, worker: Worker, profile_id: str, level: Level, score: int) -> None:
        self.score = score
        self.expert = DailyPar(home, worker, profile_id, level)
        self.update = self.expert.update

    @property
    def words(self) -> str:
        if self.expert.score is None:
            waiting = _("You scored {score}. The expert is playing your cards…")
            return (waiting if self.expert.awaited else _("You scored {score}.")).format(
                score=signed(self.score)
            )
        if self.score == self.expert.score:
            return _("You scored {score}, just as the expert did.").format(score=signed(self.score))
        if self.score > self.expert.score:
            template = _("You scored {score} and the expert {par}. You are {gap} ahead!")
        else:
            template = _("You scored {score} and the expert {par}. You are {gap} behind.")
        return template.format(
            score=signed(self.score),
            par=signed(self.expert.score),
            gap=abs(self.score - self.expert.score),
        )
