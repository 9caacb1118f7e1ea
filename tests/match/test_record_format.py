import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.record_format import from_data, to_data
from game.match.seats import Help, Seat, Sitting
from game.match.session import Session
from game.rules.errors import BadInput
from tests.paths import ELFER, SAVE, VRI

GONE = object()


def sample(file):
    return json.loads(file.read_text("utf-8"))


def changed(file, path, value):
    data = holder = sample(file)
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data


def test_a_save_of_format_1_reads_the_same_for_ever():
    record = from_data(sample(SAVE))
    assert record.seats == (
        Seat("Åse", "human", "owl", Help.FULL, "a1b2c3"),
        Seat("Jörg", "human", "", Help.NONE),
        Seat("Fox", "casual", "fox", Help.SOME),
    )
    assert (record.deal_number, record.sitting, record.assisted) == (2024, Sitting.PEEK, True)
    assert record.started == "2026-01-31T18:30:00+01:00"
    session = Session.resume(record)
    assert session.results == (((0, 1, 0), (1, 3, 2)),)
    assert (session.round_number, session.move_number, session.turn) == (2, 1, 2)


@pytest.mark.parametrize("file", [ELFER, VRI])
def test_a_bare_record_is_written_back_as_it_was(file):
    assert to_data(Session.resume(from_data(sample(file))).record) == sample(file)


@pytest.mark.parametrize(
    ("path", "value"),
    [(["note"], {"a": [1]}), (["rounds", 0, "note"], 3), (["rounds", 0, "reshuffles"], [["H3", "no card"]])],
)
def test_unknown_keys_and_unused_reshuffles_are_ignored(path, value):
    assert Session.resume(from_data(changed(VRI, path, value))).record == from_data(sample(VRI))


@pytest.mark.parametrize(
    ("file", "path", "value", "words"),
    [
        (VRI, ["format"], 3, "format 3 is newer than this game"),
        (VRI, ["format"], 0, "there is no format 0"),
        (VRI, ["format"], True, "'format' must be a whole number"),
        (VRI, ["format"], GONE, "'format' is missing"),
        (VRI, ["game"], "vry", "unknown game 'vry': did you mean vri"),
        (VRI, ["players"], ["A"], "needs 2 to 6 players, not 1"),
        (VRI, ["players"], ["A", "B", "C"], "round 1: there are 2 hands for 3 players"),
        (VRI, ["players", 0], 7, "each entry of 'players' must be text"),
        (VRI, ["rules", "jokers"], True, "unknown option 'jokers'"),
        (VRI, ["rules", "pairs"], "none", "round 1, move 3: C10,H5 is not allowed"),
        (VRI, ["rounds", 0, "stock", 0], "HA", "round 1: HA is dealt twice"),
        (VRI, ["rounds", 0, "stock", 0], "H1", "round 1: 'H1' is not a card"),
        (VRI, ["rounds", 0, "stock", 0], GONE, "round 1: H8 is missing"),
        (VRI, ["rounds", 0, "hands", 1, 0], GONE, "seat 1 is dealt 6 cards instead of 7"),
        (VRI, ["rounds", 0, "start"], GONE, "'start' is missing"),
        (VRI, ["rounds", 0, "first"], GONE, "'first' is missing"),
        (VRI, ["rounds", 0, "first"], -1, "a seat from 0 to 1, not -1"),
        (ELFER, ["rounds", 0, "moves", 2], "R5", "round 1, move 3: R5 does not fit"),
        (SAVE, ["rules", "rounds"], 1, "there are 2 rounds, but only 1 agreed"),
        (SAVE, ["rounds", 0, "moves", -1], GONE, "round 1: it is unfinished"),
        (SAVE, ["rounds", 0, "reshuffles"], [], r"round 1, move \d+: .* reshuffle 1 is missing"),
        (SAVE, ["rounds", 0, "reshuffles", 0, 0], GONE, "reshuffle 1 is not the pile less its top card"),
        (SAVE, ["save", "seats", 0], GONE, "save: there are 2 seats for 3 players"),
        (SAVE, ["save", "seats", 0, "control"], "bot.py", "save: unknown player 'bot.py'"),
        (SAVE, ["save", "deal"], -1, "save: 'deal' must be from 0"),
        (SAVE, ["save", "sitting"], "pas", "did you mean pass"),
    ],
)
def test_a_fault_is_named_with_its_place(file, path, value, words):
    with pytest.raises(BadInput, match=words):
        Session.resume(from_data(changed(file, path, value)))


ATOMS = st.one_of(
    st.sampled_from(
        [None, True, False, "", "draw", "end", "call", "catch", "H8>S", "HA", "R11", "vri", "elfer"]
    ),
    st.integers(-2, 7),
    st.integers(),
    st.floats(),
    st.text(max_size=60),
)
VALUES = st.just(GONE) | st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
)


def paths_in(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value))[::3] if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths_in(value[key], (*path, key))


PLACES = [(file, path) for file in (ELFER, VRI, SAVE) for path in paths_in(sample(file))]


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.sampled_from([place for place in PLACES if len(place[1]) < 4]) | st.sampled_from(PLACES), VALUES)
def test_any_change_gives_one_clear_line_or_a_faithful_session(place, value):
    data = changed(*place, value)
    try:
        session = Session.resume(from_data(data))
    except BadInput as error:
        assert str(error).isprintable()
        assert 0 < len(str(error)) < 200
        return
    for written, played in zip(data["rounds"], session.record.rounds, strict=False):
        assert list(played.moves) == (written.get("moves") or [])
        assert [list(hand) for hand in played.deal.hands] == written["hands"]
    assert from_data(json.loads(json.dumps(to_data(session.record)))) == session.record
