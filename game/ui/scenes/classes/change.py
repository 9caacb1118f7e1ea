"""The dialog for one pupil, or for the class itself: another name, or away with it."""

from collections.abc import Callable
from functools import partial

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.sheets import roomy_dialog
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_WIDTH = 660


class ChangeScene(Scene):
    overlay = True

    def __init__(
        self, navigator: Navigator, name: str, rename: Callable[[], object], erase: Callable[[], object]
    ) -> None:
        super().__init__()
        self._navigator, self._name, self._rename, self._erase = navigator, name, rename, erase

    def compose(self, canvas: Canvas, form: Form) -> None:
        no, rename, erase = roomy_dialog(canvas, self._name, _WIDTH, TARGET, elide=True).columns(3)
        form.button("no", no, _("Cancel"), self._navigator.pop, shortcut=Action.BACK, default=True)
        form.button("rename", rename, _("Rename"), partial(self._go, self._rename), icon="pencil")
        form.button(
            "erase", erase, _("Erase"), partial(self._go, self._erase), kind=Kind.DANGER, icon="trash"
        )

    def _go(self, then: Callable[[], object]) -> None:
        self._navigator.pop()
        then()
