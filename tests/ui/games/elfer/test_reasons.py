import pytest

from game.ai.advice import Advice
from game.ui.games.elfer.reasons import reason
from game.ui.games.elfer.words import CardChip
from tests.ai.reasons import ELFER


@pytest.mark.parametrize("code", ELFER)
def test_every_reason_names_its_cards_and_numbers(code):
    card_count, number_count = ELFER[code]
    cards, numbers = ("R12", "R15")[:card_count], (2, 17)[:number_count]
    text = reason(Advice("R12", code, cards, numbers))
    words = "".join(piece for piece in text if isinstance(piece, str))
    assert [piece for piece in text if not isinstance(piece, str)] == list(map(CardChip, cards))
    assert words.strip()
    assert all(str(number) in words for number in numbers)
