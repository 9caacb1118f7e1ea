"""What the window costs: `python -m game.ui.benchmark`. The method is in docs/speed.md."""
