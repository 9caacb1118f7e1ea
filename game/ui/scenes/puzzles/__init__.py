"""Endless puzzles, one after the other."""

from game.ui.scenes.puzzles.run import PuzzleRun

__all__ = ["PuzzleRun"]
