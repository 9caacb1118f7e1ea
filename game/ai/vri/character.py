"""A character's blind spots and habits narrow the legal moves, and their bot picks among the rest."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.ai.vri.seat import idle_move, is_endless, plays_of, rules_of, vri_view
from game.rules.dice import Dice
from game.rules.game import DRAW, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Play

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
    #: Draws for a pair once a turn, while the hand has at least this many cards.
    hunts_from: int | None = None
    #: Begins the round by drawing, until the hand has this many cards.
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


def _reckons_with_fraction(view: View, play: Play) -> bool:
    faces = (rules_of(view).tables.card[card].face for card in (*play.cards, view.table[-1]))
    reckons = _is_pair(view, play) or _is_conversion(view, play)
    return reckons and any(face.fraction and not face.unit.value for face in faces)


#: How much a play is of each kind.
KINDS: dict[str, Callable[[View, Play], int | Fraction]] = {
    "none": lambda view, play: False,
    "pair": _is_pair,
    "sum": _is_sum,
    # With `pairs = all`, products and quotients too.
    "difference": lambda view, play: _is_pair(view, play) and not _is_sum(view, play),
    "conversion": _is_conversion,
    "fraction": _reckons_with_fraction,
    "eight": lambda view, play: not _is_pair(view, play) and is_eight(play.cards[0]),
    "no-eight": lambda view, play: not any(map(is_eight, play.cards)),
    "hearts": lambda view, play: _suit_after(view, play) == "H",
    "same-suit": lambda view, play: _suit_after(view, play) == vri_view(view).suit,
    "new-suit": lambda view, play: _suit_after(view, play) != vri_view(view).suit,
    "high": lambda view, play: max(_value(view, card) for card in play.cards),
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
    if idle == DRAW and len(view.history) < PATIENCE:
        if _wants_cards(style, view, seen):
            return [DRAW]
        if len(view.hand) > style.spends_at:
            seen = {move: play for move, play in seen.items() if not KINDS[style.saves](view, play)}
    marks = {move: [KINDS[kind](view, play) for kind in style.prefers] for move, play in seen.items()}
    best = max(marks.values(), default=[])
    return [*(move for move in seen if marks[move] == best), idle]


def _is_overlooked(style: Style, view: View, play: Play) -> bool:
    missed = max((share for kind, share in style.overlooks.items() if KINDS[kind](view, play)), default=0)
    return missed > 0 and Dice("overlook", view.table[-1], *sorted(play.cards)).below(100) < missed


def _wants_cards(style: Style, view: View, seen: Mapping[Move, Play]) -> bool:
    drawn = sum(turn == (view.seat, DRAW) for turn in view.history)
    if drawn < style.hoards:
        return True
    hunts = style.hunts_from is not None and len(view.hand) >= style.hunts_from and rules_of(view).signs
    return bool(hunts) and not view.draws and not any(_is_pair(view, play) for play in seen.values())
