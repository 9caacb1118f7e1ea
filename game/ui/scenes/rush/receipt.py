"""The sum of the last turn, at the side. That of a miss lies under its target until the target changes."""

import pygame

from game.match.rush import STALL_SECONDS, Turn
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_S, GAP_XS, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.language import current_language
from game.ui.scenes.rush.layout import Layout
from game.words.vri.rush import explanation, reckoning, sum_line

_SLIDE_SECONDS = 0.2
_SUM = Style(Type.FIGURE, "ink", "bold")
_PADDING = GAP_XXL
_ICON, _ICON_INDENT = 28, 32
_NOTE = Style(Type.BODY, "chalk", "bold")
_NOTE_GAP, _NOTE_HEIGHT = GAP_S, 38


def slid_after(turn: Turn, seconds: float) -> float:
    """Up to 0 while the sum stays, and from 1 on once it lies aside."""
    return 1 if turn.right else (seconds - STALL_SECONDS) / _SLIDE_SECONDS


def draw(canvas: Canvas, layout: Layout, turn: Turn, slid: float) -> None:
    slid = pygame.math.smoothstep(0, 1, slid)
    box = Box(*(pygame.math.lerp(*ends, slid) for ends in zip(layout.sum_line, layout.receipt, strict=True)))
    line, room = sum_line(turn), box.inset(_PADDING, GAP_XS)
    pill = box.middle(canvas.lettering(line, room, _SUM).width / canvas.scale + 2 * _PADDING)
    canvas.plate(pill.moved(0, 3), "night", alpha=0.6)
    canvas.plate(pill, "paper" if turn.right else "brass_light")
    canvas.icon("check" if turn.right else "hint", (pill.x + _ICON_INDENT, pill.centre[1]), _ICON)
    canvas.text(line, room.moved(_ICON_INDENT / 2, 0), _SUM)
    if slid == 1:
        # A miss stays explained until the next play, however long the reading takes.
        note = (reckoning if turn.right else explanation)(current_language(), turn)
        canvas.text(note, box._replace(y=box.bottom + _NOTE_GAP, h=_NOTE_HEIGHT), _NOTE)
