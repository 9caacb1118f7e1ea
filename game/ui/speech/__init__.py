"""Spoken play: what is said, and the voice that says it."""
