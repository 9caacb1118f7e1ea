"""Elfer Raus at the table."""
