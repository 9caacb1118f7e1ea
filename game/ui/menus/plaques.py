"""A trophy's ceremony: a plaque drops in at the corner of whatever is on show, and takes no input."""

from collections.abc import Sequence

from game.match.trophies import Trophy
from game.ui.art import trophies
from game.ui.audio import Audio
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.glitter import glitter
from game.ui.menus.sunburst import sunburst
from game.ui.menus.trophy_words import demand, trophy_name
from game.ui.preferences import Preferences
from game.ui.speech.speaker import Speaker

_SIZE = (400, 108)
#: Below the banner that says who has won.
_TOP = 112
#: Any more wait in the cabinet, marked as new.
_MOST = 3
_FIRST_WAIT, _NEXT_WAIT = 0.5, 0.35
_SLIDE, _STAY = 0.3, 4.0


def show_trophy(canvas: Canvas, trophy: Trophy, foot: Point, height: float, won: bool = True) -> None:
    pixels = canvas.px(height)
    key = ("trophy", trophy.id, pixels, won)
    canvas.put(
        canvas.cached(key, lambda: trophies.trophy(canvas.pack, trophy.id, pixels, won)), foot, (0.5, 1)
    )


class Plaques:
    def __init__(self, audio: Audio, preferences: Preferences, speaker: Speaker) -> None:
        self._audio, self._preferences, self._speaker = audio, preferences, speaker
        #: Each with the names of those who have won it.
        self.shown: dict[Trophy, list[str]] = {}
        self._clock = 0.0

    def add(self, won: Sequence[Trophy], name: str) -> None:
        """The name is empty for someone who plays alone."""
        if won and self._clock:
            self.shown, self._clock = {}, 0.0
        for trophy in won:
            self._speaker.say(f"{_headline(name)} {trophy_name(trophy)}: {demand(trophy)}")
            if trophy in self.shown or len(self.shown) < _MOST:
                self.shown.setdefault(trophy, []).append(name)

    def _ages(self) -> list[float]:
        return [self._clock - _FIRST_WAIT - index * _NEXT_WAIT for index in range(len(self.shown))]

    def update(self, dt: float) -> bool:
        before = self._ages()
        self._clock += dt
        for index, age in enumerate(self._ages()):
            if before[index] < _SLIDE <= age:
                self._audio.play("star", index)
        if all(age > _STAY + _SLIDE for age in before):
            self.shown, self._clock = {}, 0.0
        return bool(before)

    def draw(self, canvas: Canvas) -> None:
        calm = self._preferences.current.reduced_motion
        box = Box(canvas.box.right - _SIZE[0] - GAP_M, _TOP, *_SIZE)
        for (trophy, names), age in zip(self.shown.items(), self._ages(), strict=True):
            if 0 < age < _STAY + _SLIDE:
                away = 0 if calm else max(0, 1 - age / _SLIDE, (age - _STAY) / _SLIDE) ** 2
                placed = box.moved(away * (box.w + GAP_M), 0)
                _draw_plaque(canvas, placed, trophy, ", ".join(filter(None, names)))
                if not calm:
                    glitter(canvas, placed.at(0.13, 0.5), age - _SLIDE, box.h)
            box = box.moved(0, box.h + GAP)


def _headline(names: str) -> str:
    return _("A trophy for {name}!").format(name=names) if names else _("A trophy for you!")


def _draw_plaque(canvas: Canvas, box: Box, trophy: Trophy, names: str) -> None:
    canvas.plate(box.inset(-3).moved(0, 3), "ink", GAP_M + 3)
    canvas.plate(box, "gold", GAP_M)
    canvas.plate(box.inset(GAP_S), "paper", GAP)
    niche, words = box.inset(GAP_S).cut_left(box.h - GAP, GAP)
    canvas.plate(niche, "teal_ray", GAP)
    sunburst(canvas, niche.centre, niche.h, "teal_field", depth=0.3)
    show_trophy(canvas, trophy, niche.at(0.5, 0.96), niche.h * 0.92)
    words = words.cut_right(GAP_S)[1]
    head, words = words.cut_top(22)
    name, deed = words.cut_top(30)
    canvas.text(_headline(names), head, Style(Type.FINE, "ink_soft", "bold", 0, elide=True))
    canvas.text(trophy_name(trophy), name, Style(Type.HEADING, "red", "title", 0))
    canvas.text(demand(trophy), deed, Style(Type.FINE, align=0, elide=True), down=0)
