"""Handling the near hand. Each game has a picker of its own that builds on this one."""

from game.ui.table.picker.controls import DROP, control_name
from game.ui.table.picker.picks import Picker

__all__ = ["DROP", "Picker", "control_name"]
