"""The round's story as a picture strip, which lies on the table when the review opens."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.story.chapters import ENDINGS, Chapter, Plot
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.sheets import write
from game.ui.table.sprites import ASPECT
from game.ui.table.stage import Stage
from game.words.story import told
from game.words.text import Text, joined

_LARGEST_SHEET = (1240, 380)
_WORDS_HEIGHT = 104
#: A picture of this height has room for larger words.
_TALL = 280
_LARGEST_FACE = 132
_RADIUS = 14
_ARROW = 22
_WORDS = Style(Type.BODY, "ink", "bold")
_SETBACKS = (
    Plot.COMEBACK,
    Plot.HAD_TO_GIVE_WAY,
    Plot.DREW_FOR_RIVAL,
    Plot.STALLED,
    Plot.TWISTED_AWAY,
    Plot.CAUGHT,
)


def sentence(stage: Stage, chapter: Chapter) -> Text:
    return told(stage.presenter.words, stage.voice, chapter)


def compose_story(
    canvas: Canvas, form: Form, stage: Stage, story: Sequence[Chapter], show: Callable[[Chapter], object]
) -> None:
    sheet = stage.layout.field.middle(*_LARGEST_SHEET)
    canvas.panel(sheet)
    boxes = sheet.inset(GAP_XL, GAP_L).columns(len(story), _ARROW + GAP)
    for number, (chapter, box) in enumerate(zip(story, boxes, strict=True), 1):
        name, words = f"chapter.{number}", sentence(stage, chapter)
        label = joined((words, _("See it on the table")))
        form.spot(Control(name, box, partial(show, chapter), clickable=True, label=label), _RADIUS)
        canvas.plate(box, "gold" if form.is_lit(name) else "paper_shade", _RADIUS, alpha=0.6)
        text, picture = box.inset(GAP_M, GAP_S).cut_bottom(max(_WORDS_HEIGHT, box.h * 0.42), GAP_S)
        _draw_picture(canvas, stage, picture.inset(0, GAP_S), chapter)
        write(canvas, words, text, _WORDS._replace(size=Type.HEADING) if box.h > _TALL else _WORDS)
        if number > 1:
            canvas.icon("right", (box.x - (_ARROW + GAP) / 2, box.centre[1]), _ARROW, "red")


def _draw_picture(canvas: Canvas, stage: Stage, box: Box, chapter: Chapter) -> None:
    """Who it is about, the cards, and the other person."""
    cards, is_setback = chapter.cards[:2], chapter.plot in _SETBACKS
    people = [(chapter.seat, "worried" if is_setback else "calm" if chapter.plot is Plot.BEGAN else "happy")]
    if chapter.rival is not None:
        people.append((chapter.rival, "worried" if chapter.plot in (*ENDINGS, Plot.BLOCK) else "happy"))
    gaps = GAP * (len(people) + len(cards) - 1)
    size = min(_LARGEST_FACE, box.h, (box.w - gaps) / (len(people) + len(cards) / ASPECT))
    width = int(size / ASPECT)
    room = box.middle(w=len(people) * size + len(cards) * width + gaps)
    ends = room.cut_left(size)[0], room.cut_right(size)[0]
    for (seat, mood), place in zip(people, ends, strict=False):
        canvas.portrait(stage.seats[seat].portrait, place.centre, size, mood)
    for index, card in enumerate(cards):
        at = room.x + size + GAP + width / 2 + index * (width + GAP), room.centre[1]
        canvas.put(stage.painter.art(canvas, card, width, compact=True), at)
