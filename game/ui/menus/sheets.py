"""The two frames that every menu stands in: a page that fills the window, and a dialog over another scene."""

from collections.abc import Callable

from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, Text
from game.ui.input.actions import Action
from game.ui.input.form import Form
from game.ui.language import _

HEADING = Style(23, "ink", "title", align=0)
BODY = Style(20, align=0)
NOTE = Style(17, "ink_soft", align=0)

_PADDING = (36, 30)
_TITLE_HEIGHT = 52
_BACK_WIDTH = 150
_BANNER_HEIGHT = 76
_BANNER_INDENT = 60


def page(canvas: Canvas, form: Form, title: Text, back: Callable[[], object]) -> Box:
    """Returns the room on the sheet: 1160 by 544."""
    canvas.cloth("menu")
    head, sheet = canvas.stage.inset(24, 22).cut_top(TARGET, 16)
    canvas.text(title, head.inset(_BACK_WIDTH + GAP, 0), Style(38, "chalk", "title"))
    canvas.panel(sheet)
    form.button("back", head.cut_left(_BACK_WIDTH)[0], _("Back"), back, icon="back", shortcut=Action.BACK)
    return sheet.inset(*_PADDING)


def dialog(canvas: Canvas, title: Text, width: float, height: float, elide: bool = False) -> Box:
    """Returns room of this size under the title."""
    sheet = Box.around(canvas.box.centre, width, height + _TITLE_HEIGHT + GAP).inset(
        -_PADDING[0], -_PADDING[1]
    )
    canvas.panel(sheet)
    head, room = sheet.inset(*_PADDING).cut_top(_TITLE_HEIGHT, GAP)
    canvas.text(title, head, Style(34, "red", "title", elide=elide))
    return room


def celebration(canvas: Canvas, title: Text, width: float, height: float) -> Box:
    """A dialog whose title is a banner across its upper edge."""
    whole = Box.around(canvas.box.centre, width, _BANNER_HEIGHT + GAP + height).moved(0, -GAP)
    head, room = whole.cut_top(_BANNER_HEIGHT, GAP)
    canvas.panel(whole.inset(-_PADDING[0], -_PADDING[1]).cut_top(2 * _PADDING[1])[1])
    banner(canvas, title, head.inset(_BANNER_INDENT, 0).moved(0, -GAP))
    return room


def banner(canvas: Canvas, title: Text, box: Box) -> None:
    canvas.plate(box.inset(-7).moved(0, 6), "ink")
    canvas.plate(box.inset(-7), "paper")
    canvas.plate(box, "red")
    canvas.plate(box.inset(8), "gold", line=2)
    for side in (0.055, 0.945):
        canvas.icon("star", box.at(side, 0.5), box.h * 0.36, "gold")
    style = Style(round(box.h * 0.47), "paper", "title", elide=True)
    canvas.text(title, box.inset(box.h * 0.76, GAP), style)
