"""Vri Åtter on a phone."""
