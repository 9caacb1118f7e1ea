import pytest

from game.ai.cast import CAST
from game.match.talk.occasions import LINES
from game.words.language import LANGUAGES
from game.words.talk import lines_in


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_character_has_short_lines_of_their_own_for_every_occasion(code):
    talk = lines_in(code)
    counts = {name: {occasion: len(lines) for occasion, lines in own.items()} for name, own in talk.items()}
    without_tells = {occasion: count for occasion, count in LINES.items() if not occasion.endswith("_tell")}
    assert counts == dict.fromkeys(CAST, LINES) | {"konrad": without_tells}
    lines = [line for own in talk.values() for lines in own.values() for line in lines]
    assert len(set(lines)) == len(lines)
    assert all(0 < len(line) <= 42 for line in lines)
