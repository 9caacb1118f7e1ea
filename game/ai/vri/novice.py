"""A beginner: follows suit, often misses what needs arithmetic, and spends eights for the fun of it."""

from game.ai.vri.seat import idle_move, is_endless, plays_of, rules_of, vri_view
from game.rules.dice import Dice
from game.rules.game import DRAW, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Play

# How often each kind of play is noticed, in percent.
_ALWAYS = 100
_VALUE_IN_OTHER_NOTATION = 50
_EASY_PAIR = 60
_HARD_PAIR = 15


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if is_endless(view):
        return idle_move(view)
    plays = plays_of(view)
    # One throw for both orders of a pair: they are the same sum.
    noticed = [
        move
        for move, play in plays.items()
        if Dice("notice", seed, len(view.history), *sorted(play.cards)).below(100) < _plainness(view, play)
    ]
    if not noticed and DRAW not in view.legal:
        # Nobody passes without a second look, so a round is never blocked by an oversight.
        noticed = list(plays)
    if not noticed:
        return idle_move(view)
    return noticed[Dice("pick", seed, len(view.history)).below(len(noticed))]


def _plainness(view: View, play: Play) -> int:
    rules = rules_of(view)
    card = rules.tables.card
    first, last, top = play.cards[0], play.cards[-1], view.table[-1]
    if first == last:
        in_other_notation = card[first].face.unit is not card[top].face.unit
        follows = is_eight(first) or rules.tables.suit[first] == vri_view(view).suit
        return _VALUE_IN_OTHER_NOTATION if in_other_notation and not follows else _ALWAYS
    is_sum = card[first].value + card[last].value == card[top].value
    return _EASY_PAIR if is_sum and card[first].face.unit is card[last].face.unit else _HARD_PAIR
