import json

from game.ai.cast import CAST
from game.cli.commands import dispatch
from game.match.catalogue import TITLES


def test_each_character_is_a_line(capsys):
    assert dispatch(["cast", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["id"], each["name"]) for each in listed] == [(name, name.capitalize()) for name in CAST]
    assert listed[3]["rating"] == {game: CAST["otto"].rating(game) for game in TITLES}
    assert dispatch(["cast"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(CAST)
