"""Rules of thumb: lay one card a turn, towards one's own cards, and keep the rest shut."""

from game.ai.elfer.reach import behind, can_go_out, fewest_rival_cards
from game.rules.elfer.cards import mask_of, number_of
from game.rules.elfer.state import END
from game.rules.game import Card, Move, View

#: With a rival down to this many cards, it is time to shed points.
_ALARM = 1
_HELP_COST = 0.6
_SAFE_BONUS = 3.0


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    cards = [move for move in view.legal if move != END]
    if END in view.legal and not (cards and (can_go_out(view) or fewest_rival_cards(view) <= _ALARM)):
        return END
    return max(cards, key=lambda card: _appeal(view, card))


def _appeal(view: View, card: Card) -> float:
    hand = mask_of(view.hand)
    appeal = number_of(card) / 100
    ways = behind(view, card)
    for way in ways:
        held = [place for place, bit in enumerate(way) if bit & hand]
        gaps = held[-1] + 1 - len(held) if held else 0
        # The others must fill the gaps before my last card; whatever lies beyond it only helps them.
        appeal += 2 * gaps - _HELP_COST * (len(way) - len(held) - gaps)
    return appeal + _SAFE_BONUS * all(way[0] & hand for way in ways)
