"""Endless puzzles: made, proved and graded on the machine, or found in a player's own matches."""
