"""The people who play on this machine."""

from game.ui.scenes.players.editor import ProfileEditor

__all__ = ["ProfileEditor"]
