"""The cabinet: a player's trophies behind glass, and their card backs and tables in its drawers."""

from game.ui.scenes.cabinet.scene import CabinetScene

__all__ = ["CabinetScene"]
