"""The table by ear: what it says by itself, what it answers, and the keys that walk the hand."""

from game.ui.table.spoken.announcer import READING, Announcer
from game.ui.table.spoken.occasion import Occasion
from game.ui.table.spoken.walk import step_names

__all__ = ["READING", "Announcer", "Occasion", "step_names"]
