"""The exact end of a round: plays that win however the hidden cards lie and whatever the others do."""

from collections.abc import Iterator
from functools import cache

from game.ai.vri.seat import plays_of, rules_of
from game.rules.game import Card, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.tables import Tables

_MOST_CARDS = 3


def sure_wins(view: View) -> list[Move]:
    """The plays after which the seat is bound to be the next one out, if it calls. The quickest first."""
    rules = rules_of(view)
    tables, hand = rules.tables, rules.tables.mask_of(view.hand)
    per_turn = 2 if rules.signs else 1
    closest = min(held for seat, held in enumerate(view.counts) if held and seat != view.seat)

    @cache
    def finishes(kept: int, turns: int) -> bool:
        if not kept or kept.bit_count() > min(_MOST_CARDS, turns * per_turn):
            return not kept
        return all(
            any(finishes(kept & ~laid, turns - 1) for laid in answers(tables, kept, top, suit))
            for top in tables.cards_of(tables.mask_of(tables.names) & ~kept)
            for suit in (tables.suits if is_eight(top) else (tables.suit[top],))
        )

    kept_by = {move: hand & ~tables.mask_of(play.cards) for move, play in plays_of(view).items()}
    safe_turns = (closest - 1) // per_turn
    wins = (move for move, kept in kept_by.items() if finishes(kept, safe_turns))
    return sorted(wins, key=lambda move: kept_by[move].bit_count())


def answers(tables: Tables, hand: int, top: Card, suit: str) -> Iterator[int]:
    """The sets of cards that a hand could lay on a top card."""
    for card in tables.cards_of(hand & (tables.eights | tables.of_suit[suit] | tables.same_value[top])):
        yield tables.bit[card]
    for card in tables.cards_of(hand):
        for other in tables.cards_of(hand & tables.partners(top)[card]):
            yield tables.bit[card] | tables.bit[other]
