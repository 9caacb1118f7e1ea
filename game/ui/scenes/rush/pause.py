"""The menu over a run whose sand has stopped."""

from collections.abc import Callable

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_L
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.buttons import closing_button
from game.ui.menus.sheets import dialog
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_WIDTH = 360


class OverRush(Scene):
    """A dialog that can begin another run, or leave Rush altogether."""

    overlay = True

    def __init__(self, navigator: Navigator, start: Callable[[], object]) -> None:
        super().__init__()
        self._navigator = navigator
        self._start = start

    def again(self) -> None:
        self._navigator.pop()
        self._navigator.after_prizes(self._start)

    def leave(self) -> None:
        self._navigator.pop()
        self._navigator.stop_playing(self._navigator.pop)


class RushPause(OverRush):
    def __init__(self, navigator: Navigator, start: Callable[[], object], may_restart: bool) -> None:
        """A turn in a contest may not, since its cards have been seen."""
        super().__init__(navigator, start)
        self._may_restart = may_restart

    def compose(self, canvas: Canvas, form: Form) -> None:
        resume, again, leave = dialog(canvas, _("Paused"), _WIDTH, 3 * TARGET + GAP_L).rows(3)
        pop = self._navigator.pop
        closing_button(form, "resume", resume, _("Play on"), pop)
        form.button("again", again, _("Start again"), self.again, enabled=self._may_restart)
        form.button("leave", leave, _("Give up"), self.leave)
