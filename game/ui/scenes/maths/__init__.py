"""Looking back on the maths of Vri Åtter: a round's pairs, and a player's progress."""

from game.ui.scenes.maths.pairs import PairsScene
from game.ui.scenes.maths.progress import MathsScene

__all__ = ["MathsScene", "PairsScene"]
