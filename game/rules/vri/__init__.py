"""Vri Åtter: Crazy Eights on a maths deck."""
