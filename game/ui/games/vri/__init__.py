"""Vri Åtter at the table."""
