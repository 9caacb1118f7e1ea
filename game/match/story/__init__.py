"""A finished round as two or three things that really happened in it."""
