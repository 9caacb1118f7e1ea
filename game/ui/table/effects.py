"""What plays over the table while the match goes on. Nothing waits for it, and any input ends it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, TypeVar

from game.ui.audio import Audio
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import Sparks

#: A card that has just been laid is in the air for about this long.
LANDING = 0.16
_FADE_SECONDS = 0.16
_SPARK_REACH, _SPARK_FORCE = 50, 430


@dataclass(kw_only=True, eq=False)
class Effect(ABC):
    """A new one takes the place of the last of its class."""

    #: It lies on the cloth, under the cards.
    underneath: ClassVar[bool] = False
    #: It plays where a stamp would come down, so a stamp waits for it.
    goes_first: ClassVar[bool] = False
    seconds: float = 0.8
    #: Negative until it begins.
    age: float = -LANDING
    #: What is to happen at which age, such as a sound.
    timed: list[tuple[float, Callable[[], object]]] = field(default_factory=list)

    @property
    def alpha(self) -> float:
        return min(1, (self.seconds - self.age) / _FADE_SECONDS)

    def at(self, age: float, act: Callable[[], object]) -> None:
        self.timed.append((age, act))

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_calm(self, canvas: Canvas) -> None:
        """The same picture from first to last."""


E = TypeVar("E", bound=Effect)


class Effects:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self.playing: list[Effect] = []
        self._sparks = Sparks()
        self._seen: Counter[Hashable] = Counter()

    def add(self, effect: E, cue: str = "", at: float = 0) -> E:
        """With the sound that it makes at that age."""
        self.playing = [*(other for other in self.playing if type(other) is not type(effect)), effect]
        if cue:
            effect.at(at, partial(self._audio.play, cue))
        return effect

    def find(self, kind: type[E]) -> E | None:
        return next((effect for effect in self.playing if isinstance(effect, kind)), None)

    def sparkle(self, effect: Effect, age: float, at: Point, count: int, ink: str = "paper") -> None:
        force = _SPARK_FORCE + 8 * count
        effect.at(age, partial(self._sparks.burst, at, count, ("gold", "paper", ink), _SPARK_REACH, force))

    def variant(self, occasion: Hashable) -> int:
        """Counts up, so that nothing is said or stamped the same way twice running."""
        self._seen[occasion] += 1
        return self._seen[occasion] - 1

    def clear(self) -> None:
        self.playing = []
        self._sparks.clear()

    def update(self, dt: float, calm: bool) -> bool:
        for effect in self.playing:
            effect.age += dt
            due = [act for age, act in effect.timed if age <= effect.age]
            effect.timed = [(age, act) for age, act in effect.timed if age > effect.age]
            for act in due:
                act()
        self.playing = [effect for effect in self.playing if effect.age < effect.seconds]
        if calm:
            self._sparks.clear()
        return self._sparks.update(dt) or bool(self.playing)

    def draw(self, canvas: Canvas, calm: bool, underneath: bool) -> None:
        if not underneath:
            self._sparks.draw(canvas)
        for effect in self.playing:
            if effect.underneath == underneath:
                draw = partial(effect.draw_calm if calm else effect.draw, canvas)
                if effect.age < 0:
                    canvas.render_ahead(draw)
                else:
                    canvas.unchanged(type(effect).__name__, object(), draw, may_lag=True)


def along(age: float, start: float, seconds: float) -> float:
    """How much of a stretch of time has passed, from 0 to 1."""
    return max(0, min(1, (age - start) / seconds))
