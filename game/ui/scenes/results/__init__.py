"""The end of a round, of a match and of an evening."""

from game.ui.scenes.results.scene import ResultsScene

__all__ = ["ResultsScene"]
