"""The menu over a running table."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui import routes
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.scene import Scene
from game.ui.scenes.sheets import dialog
from game.ui.table.host import Host

if TYPE_CHECKING:
    from game.ui.app import App


class PauseScene(Scene):
    overlay = True

    def __init__(self, app: "App", host: Host) -> None:
        super().__init__(app)
        self._host = host

    def compose(self, canvas: Canvas, form: Form) -> None:
        resume, leave = dialog(canvas, _("Paused"), 360, 122).rows(2)
        form.button(
            "resume",
            resume,
            _("Play on"),
            self.app.stack.pop,
            kind=Kind.PRIMARY,
            shortcut=Action.BACK,
            default=True,
        )
        form.button("leave", leave, _("Save and leave"), partial(routes.to_title, self.app))
