import pytest

from game.ai.advice import Advice
from game.match.session import Session
from game.ui.games.catalogue import presenter_for
from game.ui.rehearsal.screens.coach import HAND, dealt
from tests.ai.reasons import VRI


@pytest.mark.parametrize("code", VRI)
def test_every_reason_has_words(code):
    session = Session.resume(dealt(HAND, "H10"))
    text = presenter_for(session.rules).reason(Advice("S8>C", code, ("C6", "D10"), (3, 40)))
    words = "".join(piece for piece in text if isinstance(piece, str))
    assert words.startswith("Lay  and twist to . ")
    assert ("40" in words) == (VRI[code][1] == 2)
