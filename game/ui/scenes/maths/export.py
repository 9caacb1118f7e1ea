"""Writes the spreadsheet, and tells where it went."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from game.rules.errors import BadInput
from game.storage.players.coach_export import free_export_path, write_export
from game.storage.players.coach_log import read_log
from game.storage.profiles import Profile, Profiles
from game.ui.language import _, complaint_sentence, decimal_mark, pgettext
from game.ui.navigator import Navigator
from game.ui.scenes.maths.words import wording
from game.ui.scenes.place import PlaceScene


class ExportScene(PlaceScene):
    def __init__(
        self, navigator: Navigator, profiles: Profiles, data_folder: Path, players: Sequence[Profile]
    ) -> None:
        path = free_export_path(data_folder, pgettext("file name", "maths"), date.today())
        pupils = [(profile.name, read_log(profiles, profile.id)) for profile in players]
        try:
            write_export(path, pupils, wording(), decimal_mark())
        except BadInput as error:
            super().__init__(
                navigator, _("The file could not be written"), path, complaint_sentence(error), None
            )
        else:
            note = _("It has a row for each player, topic and day, and stays on this machine.")
            super().__init__(navigator, _("The spreadsheet is saved"), path, note, path.parent)
