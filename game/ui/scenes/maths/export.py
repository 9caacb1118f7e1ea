"""Writes the spreadsheet, and tells where it went."""

import textwrap
import webbrowser
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.rules.errors import BadInput
from game.storage.players.coach_export import free_export_path, write_export
from game.storage.players.coach_log import read_log
from game.storage.players.profiles import Profile
from game.ui.drawing.box import GAP, TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint_sentence, decimal_mark
from game.ui.menus.sheets import roomy_dialog, write
from game.ui.scene import Scene
from game.ui.scenes.maths.words import wording

if TYPE_CHECKING:
    from game.ui.app import App

_PATH_LETTERS = 64


class ExportScene(Scene):
    overlay = True

    def __init__(self, app: "App", profiles: Sequence[Profile]) -> None:
        super().__init__(app)
        self.path = free_export_path(app.home.folder, date.today())
        self._error = ""
        pupils = [(profile.name, read_log(app.home.profiles, profile.id)) for profile in profiles]
        try:
            write_export(self.path, pupils, wording(), decimal_mark())
        except BadInput as error:
            self._error = complaint_sentence(error)

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = _("The file could not be written") if self._error else _("The spreadsheet is saved")
        buttons, room = roomy_dialog(canvas, title, 760, 250).cut_bottom(TARGET, 2 * GAP)
        note, place = room.cut_bottom(TARGET, GAP)
        canvas.plate(place, "paper_shade", 14)
        # A path has few spaces to break at.
        lines = textwrap.wrap(str(self.path), _PATH_LETTERS)
        write(canvas, "\n".join(lines), place.inset(GAP), Style(20, font="bold", elide=True))
        advice = self._error or _("It has a row for each player, topic and day, and stays on this machine.")
        write(canvas, advice, note, Style(19, "ink_soft", elide=bool(self._error)))
        folder, done = buttons.columns(2)
        show = partial(webbrowser.open, self.path.parent.as_uri())
        form.button("folder", folder, _("Show the folder"), show, enabled=not self._error)
        form.button(
            "done", done, _("Done"), self.app.stack.pop, kind=Kind.PRIMARY, shortcut=Action.BACK, default=True
        )
