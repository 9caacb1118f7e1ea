"""Levels: a table set for one player, with a goal and three stars."""
