"""Plug-in bots for both games that no network has trained against."""
