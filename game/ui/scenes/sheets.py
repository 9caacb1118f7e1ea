"""The two frames that every menu stands in: a page that fills the window, and a dialog over another scene."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, Text
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

HEADING = Style(23, "ink", "title", align=0)
BODY = Style(20, align=0)
NOTE = Style(17, "ink_soft", align=0)

_PADDING = (36, 30)
_TITLE_HEIGHT = 52
_BACK_WIDTH = 150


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


class Question(Scene):
    """Asks before something is done that cannot be undone."""

    overlay = True

    def __init__(self, app: "App", title: str, text: Text, yes: str, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def compose(self, canvas: Canvas, form: Form) -> None:
        buttons, words = dialog(canvas, self._title, 560, 170).cut_bottom(TARGET, 2 * GAP)
        canvas.text(self._text, words, Style(21, elide=True))
        no, yes = buttons.columns(2)
        form.button("no", no, _("Cancel"), self.app.stack.pop, shortcut=Action.BACK, default=True)
        form.button("yes", yes, self._yes, self._confirm, kind=Kind.DANGER)

    def _confirm(self) -> None:
        self.app.stack.pop()
        self._then()
