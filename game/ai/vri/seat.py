"""A view in the terms of this game."""

from game.rules.game import DRAW, Move, View
from game.rules.vri.play import Vri
from game.rules.vri.state import PASS, Play, VriView

# In moves. A round of four takes about 35.
_LONGEST_ROUND = 1000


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


def is_endless(view: View) -> bool:
    """Whether to lay no more cards, so that the stock runs out and the round ends blocked.

    With an odd deck two cards can go round for ever, each drawn to be laid on the other.
    """
    return len(view.history) > _LONGEST_ROUND


def next_seat(view: View) -> int:
    """The seat that plays after the one in turn."""
    assert view.turn is not None
    seats = len(view.counts)
    later = ((view.turn + step) % seats for step in range(1, seats))
    return next(seat for seat in later if view.counts[seat])
