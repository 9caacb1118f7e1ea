"""Writes the spreadsheet, and tells where it went."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.rules.errors import BadInput
from game.storage.players.coach_export import free_export_path, write_export
from game.storage.players.coach_log import read_log
from game.storage.profiles import Profile
from game.ui.language import _, complaint_sentence, decimal_mark, pgettext
from game.ui.scenes.maths.words import wording
from game.ui.scenes.place import PlaceScene

if TYPE_CHECKING:
    from game.ui.app import App


class ExportScene(PlaceScene):
    def __init__(self, app: "App", profiles: Sequence[Profile]) -> None:
        path = free_export_path(app.home.folder, pgettext("file name", "maths"), date.today())
        pupils = [(profile.name, read_log(app.home.profiles, profile.id)) for profile in profiles]
        try:
            write_export(path, pupils, wording(), decimal_mark())
        except BadInput as error:
            super().__init__(app, _("The file could not be written"), path, complaint_sentence(error), None)
        else:
            note = _("It has a row for each player, topic and day, and stays on this machine.")
            super().__init__(app, _("The spreadsheet is saved"), path, note, path.parent)
