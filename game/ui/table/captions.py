"""The line above the hand: what just happened, what to do next, or why that was refused."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.events import Event
from game.rules.game import AnyRules
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.table.stage import Stage
from game.words import narrator
from game.words.catalogue import words_for
from game.words.cries import why_won
from game.words.language import Language
from game.words.text import Text, joined
from game.words.voice import Voice

_PADDING = GAP_L


class Caption(NamedTuple):
    text: Text
    plate: str = "night"
    style: Style = Style(Type.BODY, "chalk")


def advice(text: Text) -> Caption:
    return Caption(text, "paper", Style(Type.BODY, "ink", "bold"))


def complaint(text: Text) -> Caption:
    return Caption(text, "red", Style(Type.BODY, "paper", "bold"))


def enlarged(caption: Caption) -> Caption:
    """To be read from the back of a room."""
    return caption._replace(style=caption.style._replace(size=Type.LARGE))


def news(stage: Stage) -> Caption:
    if stage.dealing:
        return Caption(
            _("Shuffling and dealing…") if stage.spotlight is None else _("Drawing lots for who starts…")
        )
    if why := why_won(stage.presenter.words.language, stage.voice, stage.view):
        return Caption(joined((_("Nobody can go on."), why)))
    told = narrator.turns(stage.events)
    return _told(stage.view.rules, current_language(), stage.voice, tuple(told[-1])) if told else Caption("")


@lru_cache(maxsize=1)
def _told(rules: AnyRules, language: Language, voice: Voice, turn: tuple[Event, ...]) -> Caption:
    return Caption(narrator.caption(words_for(rules, language), voice, turn))


def draw(canvas: Canvas, box: Box, captions: Sequence[Caption], taken: float = 0) -> None:
    """Side by side, and clear of what is `taken` at the left. If they do not all fit, the first give way."""
    room = box.inset(_PADDING, 1)
    shown = [caption for caption in captions if caption.text]
    widths = [
        canvas.lettering(text, room, style).width / canvas.scale + 2 * _PADDING for text, _, style in shown
    ]
    while len(shown) > 1 and sum(widths) + GAP * (len(shown) - 1) > box.w - taken:
        del shown[0], widths[0]
    spare = box.w - sum(widths) - GAP * (len(shown) - 1)
    x = box.x + max(spare / 2, min(taken, spare))
    for caption, width in zip(shown, widths, strict=True):
        pill = Box(x, box.y, width, box.h)
        canvas.plate(pill, caption.plate, alpha=0.75 if caption.plate == "night" else 1)
        canvas.text(caption.text, Box.around(pill.centre, room.w, room.h), caption.style)
        x += width + GAP
