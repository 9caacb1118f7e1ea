"""A character's blind spots and habits narrow the legal moves, and their bot picks among the rest."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.ai.vri.seat import idle_move, is_endless, plays_of, rules_of, vri_view
from game.rules.dice import Dice
from game.rules.game import DRAW, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import PASS, Play

#: In moves of the round. From here on nobody draws out of habit: two who did could go on for hundreds more.
PATIENCE = 100


class Style(NamedTuple):
    """Kinds of play are named as in `KINDS`."""

    #: By kind, the percent of such plays that are not seen. A sum that is missed once is missed every time.
    overlooks: Mapping[str, int] = {}
    #: Which play comes first. Each kind breaks the ties of the one before.
    prefers: Sequence[str] = ()
    #: Draws rather than make such a play, while the hand has more than `spends_at` cards.
    saves: str = "none"
    spends_at: int = 0
    #: Begins each turn by drawing one card, while the hand has at least this many.
    draws_from: int | None = None
    #: For so many turns at the start of a round, draws all that is allowed and passes.
    hoards: int = 0


def _is_pair(view: View, play: Play) -> bool:
    return len(play.cards) == 2


def _value(view: View, card: str) -> Fraction:
    return rules_of(view).tables.card[card].value


def _is_sum(view: View, play: Play) -> bool:
    return _is_pair(view, play) and sum(_value(view, card) for card in play.cards) == _value(
        view, view.table[-1]
    )


def _suit_after(view: View, play: Play) -> str:
    return play.twist or rules_of(view).tables.suit[play.cards[-1]]


def _is_conversion(view: View, play: Play) -> bool:
    """One card that fits by its value alone."""
    is_plain = not _is_pair(view, play) and not is_eight(play.cards[0])
    return is_plain and _suit_after(view, play) != vri_view(view).suit


def _makes_a_fraction(view: View, play: Play) -> bool:
    reckons = _is_pair(view, play) or _is_conversion(view, play)
    return reckons and rules_of(view).tables.card[view.table[-1]].face.is_plain_fraction


#: How much a play is of each kind.
KINDS: dict[str, Callable[[View, Play], int | Fraction]] = {
    "none": lambda view, play: False,
    "pair": _is_pair,
    "sum": _is_sum,
    # With `pairs = all`, products and quotients too.
    "difference": lambda view, play: _is_pair(view, play) and not _is_sum(view, play),
    "conversion": _is_conversion,
    "fraction": _makes_a_fraction,
    "eight": lambda view, play: not _is_pair(view, play) and is_eight(play.cards[0]),
    "no-eight": lambda view, play: not any(map(is_eight, play.cards)),
    "spades": lambda view, play: _suit_after(view, play) == "S",
    "leaves-one": lambda view, play: len(view.hand) - len(play.cards) == 1,
    "hearts": lambda view, play: _suit_after(view, play) == "H",
    "same-suit": lambda view, play: _suit_after(view, play) == vri_view(view).suit,
    "new-suit": lambda view, play: _suit_after(view, play) != vri_view(view).suit,
    "high": lambda view, play: _value(view, play.cards[-1]),
    "low": lambda view, play: -_value(view, play.cards[-1]),
}


def considered(style: Style, view: View) -> list[Move]:
    """No habit keeps a player from going out, but a blind spot may."""
    idle, plays = idle_move(view), plays_of(view)
    if is_endless(view):
        return [idle]
    # Nobody passes without a second look, so a round is never blocked by an oversight.
    seen = {move: play for move, play in plays.items() if not _is_overlooked(style, view, play)}
    if not seen and not view.stock and idle != DRAW:
        seen = plays
    if out := [move for move, play in seen.items() if len(play.cards) == len(view.hand)]:
        return out[:1]
    if (idle == DRAW or view.draws) and view.history.count((view.seat, PASS)) < style.hoards:
        return [idle]
    if idle == DRAW and len(view.history) < PATIENCE:
        if style.draws_from is not None and len(view.hand) >= style.draws_from and not view.draws:
            return [DRAW]
        if len(view.hand) > style.spends_at:
            seen = {move: play for move, play in seen.items() if not KINDS[style.saves](view, play)}
    marks = {move: [KINDS[kind](view, play) for kind in style.prefers] for move, play in seen.items()}
    best = max(marks.values(), default=[])
    return [*(move for move in seen if marks[move] == best), idle]


def _is_overlooked(style: Style, view: View, play: Play) -> bool:
    missed = max((share for kind, share in style.overlooks.items() if KINDS[kind](view, play)), default=0)
    return missed > 0 and Dice("overlook", view.table[-1], *sorted(play.cards)).below(100) < missed
