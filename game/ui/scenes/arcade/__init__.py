"""The arcade, which is the home of solo play."""

from game.ui.scenes.arcade.hub import ArcadeScene

__all__ = ["ArcadeScene"]
