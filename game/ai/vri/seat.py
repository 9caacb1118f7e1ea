"""A view in the terms of this game."""

from game.rules.game import DRAW, Move, View
from game.rules.vri.play import Vri
from game.rules.vri.state import PASS, Play, VriView


def rules_of(view: View) -> Vri:
    assert isinstance(view.rules, Vri)
    return view.rules


def vri_view(view: View) -> VriView:
    assert isinstance(view, VriView)
    return view


def plays_of(view: View) -> dict[Move, Play]:
    """The legal moves that lay cards."""
    return {move: Play.parse(move) for move in view.legal if move not in (DRAW, PASS)}


def idle_move(view: View) -> Move:
    """The one legal move that lays nothing."""
    return DRAW if DRAW in view.legal else PASS
