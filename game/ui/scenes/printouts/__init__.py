"""Printouts, from the window."""
