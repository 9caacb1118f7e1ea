"""The arcade: tutorials, the two tours, the daily deals and own levels."""

from game.ui.scenes.arcade.hub import ArcadeScene

__all__ = ["ArcadeScene"]
