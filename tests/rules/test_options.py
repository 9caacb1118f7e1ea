import pytest

from game.match.catalogue import options_of, rules_for
from game.rules.errors import BadInput
from game.rules.options import find


def test_defaults():
    elfer, vri = (list(rules_for(game, 2, {}).options.values()) for game in ("elfer", "vri"))
    assert elfer == [3, "stop", "11", "classic"]
    assert vri == [1, "add-subtract", True, "blue", False, False, 0]


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("elfer", {"round": 3}, "unknown option 'round': did you mean rounds"),
        ("elfer", {"pairs": "all"}, "unknown option 'pairs'"),
        ("elfer", {"rounds": 0}, "from 1 to 5, not 0"),
        ("elfer", {"rounds": 6}, "from 1 to 5, not 6"),
        ("elfer", {"rounds": True}, "not true"),
        ("elfer", {"rounds": 1.0}, "not 1.0"),
        ("elfer", {"start": 10}, "one of '11', '10', '12', 'chosen', not 10"),
        ("vri", {"per_mille": 0}, "one of true, false, not 0"),
        ("vri", {"hourglass": 9}, "10 to 300 seconds, not 9"),
        ("vri", {"hourglass": 301}, "10 to 300 seconds, not 301"),
    ],
)
def test_wrong_options_are_named(game, options, words):
    with pytest.raises(BadInput, match=words):
        rules_for(game, 2, options)


@pytest.mark.parametrize(
    ("game", "key", "typed", "value"),
    [("elfer", "start", "10", "10"), ("elfer", "rounds", " 2", 2), ("vri", "play_on", "True", True)],
)
def test_typed_values_get_their_option_s_type(game, key, typed, value):
    parsed = find(options_of(game), key).parse(typed)
    assert (parsed, type(parsed)) == (value, type(value))
