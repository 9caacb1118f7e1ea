import pytest

from game.match.catalogue import rules_for
from game.rules.game import Past
from game.rules.vri.state import VriState


@pytest.fixture(scope="session")
def view_of():
    """Seat 0's view in its turn, with these cards in hand and that one on the pile."""

    def view(hand, top, deck=None, history=(), draws=0, **options):
        rules = rules_for("vri", 2, options, deck)
        held = hand.split()
        other, *stock = (card for card in rules.cards if card not in (*held, top))
        hands = (rules.tables.mask_of(held), rules.tables.bit[other])
        state = VriState(hands, (top,), tuple(stock), 0, rules.tables.suit[top], draws=draws)
        return rules.view(state, 0, Past(history))

    return view
