"""A good family player: sheds two cards if it can, keeps its eights, and leaves itself a way to go on."""

from game.ai.vri.seat import idle_move, is_endless, plays_of, rules_of
from game.rules.game import Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Play
from game.rules.vri.tables import Tables

_PER_CARD_SHED = 10
_PER_EIGHT_SPENT = -14
_PER_SUIT_KEPT = 1.5
_PER_VALUE_KEPT = 0.5


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if is_endless(view):
        return idle_move(view)
    plays = plays_of(view)
    tables = rules_of(view).tables
    return max(plays, key=lambda move: _appeal(tables, view, plays[move]), default=idle_move(view))


def _appeal(tables: Tables, view: View, play: Play) -> float:
    kept = [card for card in view.hand if card not in play.cards]
    if not kept:
        return float("inf")
    suits = [tables.suit[card] for card in kept if not is_eight(card)]
    return (
        _PER_CARD_SHED * len(play.cards)
        + _PER_EIGHT_SPENT * sum(map(is_eight, play.cards))
        + _PER_SUIT_KEPT * len(set(suits))
        + _PER_VALUE_KEPT * len({tables.same_value[card] for card in kept})
        + suits.count(play.twist or tables.suit[play.cards[-1]])
    )
