"""Vri Åtter in the menus."""
