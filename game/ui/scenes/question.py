"""The dialog that asks before something is done that cannot be undone."""

from collections.abc import Callable

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_L, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.sheets import roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.words.text import Text

_SIZE = (560, 170)


class Question(Scene):
    overlay = True

    def __init__(
        self, navigator: Navigator, title: str, text: Text, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def compose(self, canvas: Canvas, form: Form) -> None:
        buttons, words = roomy_dialog(canvas, self._title, *_SIZE).cut_bottom(TARGET, GAP_L)
        write(canvas, self._text, words, Style(Type.BODY, elide=True))
        no, yes = buttons.columns(2)
        form.button("no", no, _("Cancel"), self._navigator.pop, shortcut=Action.BACK, default=True)
        form.button("yes", yes, self._yes, self._confirm, kind=Kind.DANGER)

    def _confirm(self) -> None:
        self._navigator.pop()
        self._then()
