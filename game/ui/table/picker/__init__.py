"""Handling the near hand. Each game has a picker of its own that builds on this one."""

from game.ui.table.picker.controls import DROP
from game.ui.table.picker.picker import Picker
from game.ui.table.picker.picks import control_name

__all__ = ["DROP", "Picker", "control_name"]
