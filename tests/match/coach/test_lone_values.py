import pytest

from game.match.coach.lone_values import lone_cards
from game.match.own_deck import NAMES, own_card
from game.match.shipped_decks import shipped_deck


@pytest.mark.parametrize(
    ("faces", "lone"),
    [
        (("1/4", "0.5", "75 %", "10", "33.3 %"), ["10", "33.3 %"]),
        (("1/4", "0.5"), ["1/4", "0.5"]),
        (("1/4", "25 %", "0.5"), []),
    ],
)
def test_a_value_needs_an_equal_or_a_pair_of_two_other_cards(faces, lone):
    deck = tuple(own_card(name, face) for name, face in zip(NAMES, faces, strict=False))
    assert [str(card.face) for card in lone_cards(deck)] == lone


def test_the_template_has_none():
    assert lone_cards(shipped_deck("blue")) == []
