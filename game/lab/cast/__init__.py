"""Measures the cast: their ratings, and their habits."""
