"""The people who play on this machine."""

from game.ui.scenes.players.scene import PlayersScene

__all__ = ["PlayersScene"]
