"""Each game's entry in the menus."""

from typing import Any

from game.rules.elfer.play import Elfer
from game.rules.vri.play import Vri
from game.ui.menus.elfer.entry import ElferMenus
from game.ui.menus.game_menus import Blurbs, GameMenus
from game.ui.menus.vri.entry import VriMenus

MENUS: dict[str, GameMenus[Any]] = {Elfer.name: ElferMenus(), Vri.name: VriMenus()}


def blurbs(game: str) -> Blurbs:
    return MENUS[game].blurbs()
