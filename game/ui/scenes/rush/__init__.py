"""Rush: a minute of Vri Åtter arithmetic against the hourglass."""

from game.ui.scenes.rush.scene import RushScene

__all__ = ["RushScene"]
