"""Things to do on the stage one after another, each with how long to dwell on it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ui.table.stage_state import StageState


class _Beat(NamedTuple):
    act: Callable[[], object]
    seconds: float


class Beats:
    def __init__(self, stage: StageState) -> None:
        self.stage = stage
        self._beats: deque[_Beat] = deque()
        self._wait = 0.0
        #: What is waiting is being done at once, with no sound and no show.
        self.skipping = False

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._wait > 0

    def beat(self, act: Callable[[], object], seconds: float = 0) -> None:
        """Queues something to do, and how long to dwell on it."""
        self._beats.append(_Beat(act, seconds))

    def dwell(self, seconds: float) -> None:
        self.beat(lambda: None, seconds)

    def cue(self, sound: str, step: int = 0) -> None:
        self.beat(partial(self._play, sound, step))

    def _play(self, sound: str, step: int) -> None:
        if not self.skipping:
            self.stage.kit.audio.play(sound, step)

    def react(self, seat: int, mood: str, words: str = "") -> None:
        self.beat(partial(self.stage.reactions.add, seat, mood, words))

    def update(self, dt: float) -> None:
        self._wait -= dt
        while self._beats and self._wait <= 0:
            act, seconds = self._beats.popleft()
            act()
            self._wait += seconds
        if not self._beats:
            self._wait = max(0, self._wait)

    def skip(self) -> None:
        """Does at once, and in silence, all that is waiting."""
        self.skipping = True
        while self._beats:
            self._beats.popleft().act()
        self.skipping, self._wait = False, 0
