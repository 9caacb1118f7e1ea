"""Keeping a file safe against kills, full disks and a second copy of the game, whatever it holds."""
