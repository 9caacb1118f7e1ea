from dataclasses import replace

import pytest

from game.match.session import Session
from game.rules.game import Reason
from game.ui.games.catalogue import presenter_for
from game.ui.rehearsal.screens.coach import HAND, dealt


def refusal(card, **changes):
    session = Session.resume(dealt(HAND, "H10"))
    text = presenter_for(session.rules).refusal(
        replace(session.view(0), **changes), Reason("no-match", (card,))
    )
    return "".join(piece for piece in text if isinstance(piece, str))


def test_the_printed_suit_of_an_eight_gets_a_reminder_of_the_twist():
    assert refusal("S7", table=("S8",), suit="H") == "The eight twisted the suit to ."
    assert "not worth" in refusal("D9", table=("S8",), suit="H")


@pytest.mark.parametrize("hand", [("D9",), ("D9", "S7")])
def test_a_pair_is_suggested_only_to_a_hand_that_has_two_cards(hand):
    assert ("For a pair" in refusal("D9", hand=hand)) == (len(hand) == 2)
