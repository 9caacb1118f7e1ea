"""Lays the first card that it can."""

from game.rules.game import Move, View


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    return view.legal[0]
