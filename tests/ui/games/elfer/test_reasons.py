import pytest

from game.ai.advice import Advice
from game.ai.elfer.advice import SENTENCES
from game.ui.games.elfer.reasons import reason


@pytest.mark.parametrize("code", SENTENCES)
def test_every_reason_has_words(code):
    assert reason(Advice("R12", code, ("R12", "R15"), (2, 12)))
