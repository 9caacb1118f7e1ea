import pytest

from game.ai.advice import Advice
from game.words.catalogue import words_for
from game.words.elfer.inline import ElferCard
from tests.ai import reasons
from tests.words.speakers import ELFER, EN, SPOKEN, VRI, said


@pytest.mark.parametrize("language", SPOKEN.values(), ids=SPOKEN)
@pytest.mark.parametrize("code", reasons.ELFER)
def test_every_reason_in_elfer_raus_names_its_cards_and_numbers(code, language):
    card_count, number_count = reasons.ELFER[code]
    cards, numbers = ("R13", "R15")[:card_count], (2, 17)[:number_count]
    text = words_for(ELFER, language).advice(Advice("R13", code, cards, numbers))
    assert [piece for piece in text if not isinstance(piece, str)] == list(map(ElferCard, cards))
    assert all(str(number) in said(text, language) for number in numbers)
    assert said(text, language)[0].isupper()


@pytest.mark.parametrize("language", SPOKEN.values(), ids=SPOKEN)
@pytest.mark.parametrize("code", reasons.VRI)
def test_every_reason_in_vri_atter_follows_its_move(code, language):
    words = said(words_for(VRI, language).advice(Advice("H8>C", code, ("C6", "D10"), (3, 47))), language)
    assert language is not EN or words.startswith("Lay 0.15 of hearts (an eight) and twist to clubs. ")
    assert ("47" in words) == (reasons.VRI[code][1] == 2)
