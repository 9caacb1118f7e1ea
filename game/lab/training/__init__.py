"""Seeded self-play that produces the shipped weights."""
