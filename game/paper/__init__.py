"""Printouts as PDF, in vectors, with no display."""
