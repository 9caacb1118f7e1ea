"""The dialog that tells where on the disk something is saved."""

import textwrap
from functools import partial
from pathlib import Path

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.buttons import closing_button
from game.ui.menus.sheets import roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_SIZE = (760, 250)
_PATH_LETTERS = 64


class PlaceScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, title: str, path: Path, note: str, folder: Path | None) -> None:
        """`folder` is the one to show, if there is one."""
        super().__init__()
        self._navigator = navigator
        self.path = path
        self._title, self._note, self._folder = title, note, folder

    def compose(self, canvas: Canvas, form: Form) -> None:
        buttons, room = roomy_dialog(canvas, self._title, *_SIZE).cut_bottom(TARGET, GAP_L)
        note, place = room.cut_bottom(TARGET, GAP)
        canvas.plate(place, "paper_shade", 14)
        canvas.read_as(note, self._note, news=True)
        canvas.read_as(place, str(self.path))
        # A path has few spaces to break at.
        lines = textwrap.wrap(str(self.path), _PATH_LETTERS)
        write(canvas, "\n".join(lines), place.inset(GAP), Style(Type.BODY, font="bold", elide=True))
        write(canvas, self._note, note, Style(Type.BODY, "ink_soft", elide=not self._folder))
        folder, done = buttons.columns(2)
        show = partial(self._navigator.show_folder, self._folder or self.path)
        form.button("folder", folder, _("Show the folder"), show, enabled=bool(self._folder))
        closing_button(form, "done", done, _("Done"), self._navigator.pop)
