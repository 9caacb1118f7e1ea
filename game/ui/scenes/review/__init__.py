"""Looking back at a finished round."""

from game.ui.scenes.review.scene import ReviewScene

__all__ = ["ReviewScene"]
