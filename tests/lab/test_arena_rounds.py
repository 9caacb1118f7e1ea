import json
import sys

import pytest

from game.lab import arena_rounds
from game.lab.arena_rounds import ArenaTable, Contest
from game.rules.errors import BadInput


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def one_round(source, game="elfer"):
        (tmp_path / "bot.py").write_text(source)
        contest = Contest(game, (str(tmp_path / "bot.py"),) * 2, 1, keep_records=True)
        return ArenaTable(contest, lambda *place: None).play(0)

    return one_round


@pytest.mark.parametrize(("game", "own_keys"), [("elfer", set()), ("vri", {"suit", "values"})])
def test_a_plug_in_gets_plain_data_of_its_own(play, game, own_keys):
    source = """
import copy
seen = []
def choose(view):
    seen.append(copy.deepcopy(view))
    move = view["legal"][0]
    for value in view.values():
        getattr(value, "clear", int)()
    return move
"""
    outcome = play(source, game)
    views = sys.modules["elevens_plug_in_1"].seen
    last = views[-1]
    common = {"game", "rules", "seat", "hand", "legal", "counts", "stock", "table", "history", "scores"}
    assert set(last) == common | own_keys
    assert json.loads(json.dumps(last)) == last
    assert {view["seat"] for view in views} == {1}
    assert [move for _, move in last["history"]] == list(
        outcome.record.rounds[0].moves[: len(last["history"])]
    )
    assert len(outcome.seconds[1]) == sum(len(view["legal"]) > 1 for view in views)
    if own_keys:
        assert (len(last["values"]), last["values"]["H3"]) == (52, "3/4")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def choose(view) return", "cannot be loaded: SyntaxError"),
        ("import no_such_module", "cannot be loaded: ModuleNotFoundError in line 1"),
        ("choose = 3", "must define a function choose"),
        (
            "def choose(view):\n  raise SystemExit('a\\nb')",
            r"move 1: raised SystemExit in line 2: a b \(seat",
        ),
        ("def choose(view): return 'R1'", "round 1, move 1: answered 'R1', .* hand: .* legal: .11"),
        ("def choose(view): return view['legal']", r"answered \['.11'\]"),
        ("def choose(view): pass", "answered None"),
    ],
)
def test_a_faulty_plug_in_is_named(play, source, words):
    with pytest.raises(BadInput, match=rf"bot\.py: .*{words}"):
        play(source)


def test_a_plug_in_that_uses_random_repeats(play):
    source = "import random\ndef choose(view): return random.choice(view['legal'])"
    assert play(source).record == play(source).record


def test_an_endless_round_is_abandoned(play, monkeypatch):
    monkeypatch.setattr(arena_rounds, "MOST_MOVES", 300)
    source = """
def choose(view):
    singles = [move for move in view["legal"] if "," not in move]
    return "draw" if "draw" in singles else singles[0]
"""
    outcome = play(source, "vri")
    assert (outcome.result, len(outcome.record.rounds[0].moves)) == (None, 300)
