from tests.cli.calls import call, edited
from tests.paths import ELFER, SAVE, VRI


def test_json_is_each_file_s_last_position():
    elfer, vri = call("replay", ELFER, "--json", VRI).data
    assert (elfer["scores"], elfer["winners"]) == ([[52, 44, 12, 0]], None)
    assert vri == {
        "file": str(VRI),
        "round": 1,
        "move": 12,
        "turn": None,
        "legal": [],
        "hands": [["S6", "SJ"], []],
        "scores": [[2, 0]],
        "winners": [1],
    }


def test_a_trace_has_a_line_per_deal_and_per_move():
    lines = call("replay", "--json", "--trace", SAVE).data
    assert [(line["round"], line["move"]) for line in lines] == [*((1, n) for n in range(64)), (2, 0), (2, 1)]
    assert (lines[0]["places"], lines[-1]["places"]) == ([], [[1, 3, 2]])
    assert not {"call", "catch", "timeout"} & {move for line in lines for move in line["legal"]}


def test_a_bad_file_is_one_line_and_stops_no_other(tmp_path):
    bad = edited(ELFER, tmp_path, ["R11", "end", "R5"])
    error = f"{bad}: round 1, move 3: R5 does not fit: R6 must lie on the table first\n"
    for flags in ([], ["--json"]):
        assert call("replay", bad, VRI, *flags) == (1, call("replay", VRI, *flags).out, error)
    assert [line["legal"] for line in call("replay", bad, "--trace").data] == [["R11"], ["end"], ["R12"]]


def test_a_record_with_no_deal_is_at_round_0(tmp_path):
    path = edited(VRI, tmp_path, rounds=[])
    (position,) = call("replay", path, "--trace").data
    assert (position["round"], position["turn"], position["hands"]) == (0, None, [[], []])
    assert "Nothing has been dealt" in call("replay", path).out


def test_the_game_in_words():
    told = call("replay", ELFER, VRI, SAVE).out
    for line in (
        "   15. East draws 3 cards and passes.",
        "   77. East lays G20 and turns over G12 to G20.",
        "  Points left: South 52, West 44, North 12, East 0.",
        '    3. South lays C10 (50 %) with H5 (0.25) and says "50 % + 0.25 = 0.75".',
        "    7. South draws a card, lays H8 (0.15) and twists to spades.",
        '   10. North calls "one card left".',
        "Rounds won: South 0, North 1. North wins the match.",
        "    3. Åse runs out of time, draws a card and passes.",
        "   14. Jörg is caught with one card left and draws 3 cards.",
        "  Places: Åse 1, Jörg 3, Fox 2.",
        "The record stops here, with Fox to move.",
    ):
        assert line in told.splitlines()


def test_the_game_in_another_language():
    told = call("replay", VRI, "--language", "nb").out + call("replay", ELFER, "--language", "de").out
    for line in (
        "    3. South legger C10 (50 %) med H5 (0,25) og sier «50 % + 0,25 = 0,75».",
        "Runder vunnet: South 0, North 1. North vinner partiet.",
        "   77. East legt G20 und dreht G12 bis G20 um.",
    ):
        assert line in told.splitlines()
    assert call("replay", VRI, "--language", "en") == call("replay", VRI)
    assert call("replay", VRI, "--language", "de", "--json") == call("replay", VRI, "--json")
    status, out, error = call("replay", VRI, "--language", "fr")
    assert (status, out) == (2, "") and "nb" in error


def test_names_cannot_steer_the_terminal(tmp_path):
    path = edited(VRI, tmp_path, players=["\x1b[2J\n\u202e", "\ud800"])
    assert r"Vri Åtter: \x1b[2J\n\u202e and \ud800" in call("replay", path).out
    assert call("replay", "a\nb").err.startswith(r"a\nb: ")
