"""Imports what a menu may lead to while the player reads it, since some take longer than a frame may."""

import sys
import threading
from importlib import import_module

PHONES = ("game.web.party", "game.ui.phone_pictures", "game.ui.scenes.lobby.scene", "segno")
WORKBOOKS = ("openpyxl",)
TEACHING = (
    *("game.ui.scenes.teams.line_up", "game.ui.scenes.maths", "game.ui.scenes.printouts.scene"),
    *(*PHONES, "game.ui.scenes.classes.lesson", *WORKBOOKS),
)


def import_behind(modules: tuple[str, ...]) -> None:
    if missing := [module for module in modules if module not in sys.modules]:
        threading.Thread(target=lambda: list(map(import_module, missing)), name="ahead").start()
