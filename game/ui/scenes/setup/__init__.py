"""Setting up a table of one's own."""

from game.ui.scenes.setup.scene import SetupScene

__all__ = ["SetupScene"]
