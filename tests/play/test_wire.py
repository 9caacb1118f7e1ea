import pytest

from game.play import wire
from game.rules.errors import BadInput


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "truncated"),
        (b"[]", "object"),
        (b'{"number": 1, "position": 0, "action": {"type": "Win"}}', "Win"),
        (b'{"number": 1, "position": 0, "action": {"type": "Play", "seat": "0", "moves": []}}', "seat"),
        (b'{"number": 1, "action": {"type": "Undo"}}', "position"),
    ],
)
def test_what_is_no_request_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        wire.read_request(content)
