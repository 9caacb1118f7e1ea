"""Elfer Raus in the menus."""
