"""How to play."""

from game.ui.scenes.rules.scene import RulesScene

__all__ = ["RulesScene"]
