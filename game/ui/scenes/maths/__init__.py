"""Looking back on the maths of Vri Åtter: a round's pairs, a player's progress, and a class at a glance."""

from game.ui.scenes.maths.overview import OverviewScene
from game.ui.scenes.maths.pairs import PairsScene
from game.ui.scenes.maths.progress import MathsScene

__all__ = ["MathsScene", "OverviewScene", "PairsScene"]
