"""A character remarks on their habit when an onlooker has just seen it."""

import pytest

from game.match.catalogue import rules_for
from game.match.talk.banter import Banter
from game.match.talk.occasions import Seen
from game.match.talk.tells import TELLS, Turn
from game.rules.events import Drew, Laid
from game.rules.vri.pairs import Equation
from game.rules.vri.state import Caught, Paired, Twisted


def seen(seat, spelt, held=5):
    """A whole turn: `*` is a draw, `+` and `−` a pair's sign, and `>H` a twist."""
    special = {"*": Drew(seat), ">H": Twisted(seat, "H"), "caught": Caught(seat)}
    special |= {sign: Paired(seat, Equation("", sign, "", "")) for sign in "+−"}
    return Seen(seat, [special.get(word, Laid(seat, (word,))) for word in spelt.split()], held, True)


def shows(game, name, turns):
    """Two seats take turns, and the character has the last."""
    turn = None
    for number, spelt in enumerate(turns.split("|")):
        turn = Turn(rules_for(game, 2, {}), turn).after(seen(number % 2, spelt))
    return TELLS[game][name].shows(turn)


@pytest.mark.parametrize(
    ("game", "name", "typical", "other"),
    [
        ("elfer", "nils", "R10 R9 Y12", "R10 R9 R8"),
        ("elfer", "liesl", "R10 R9 | Y11 | R8 R7", "R10 | Y11 Y12 | R8 R7"),
        ("elfer", "emil", "R10 Y12", "R10 R9 Y12"),
        ("elfer", "otto", "R12 Y12", "R12 Y10"),
        ("elfer", "greta", "Y11 | Y12 Y13", "Y11 | * * * | Y12 Y13"),
        ("elfer", "fritz", "R12 R10", "R12 Y12"),
        ("elfer", "ingrid", "R10 Y10", "R10 Y11"),
        ("elfer", "yusuf", "|".join(["R9"] * 15), "|".join(["R9"] * 14)),
        ("elfer", "astrid", "G10 G12", "G10"),
        ("elfer", "amara", "G10 G9 G8 R9", "G10 G9 G8"),
        ("elfer", "sigrid", "G10 G9 | R9 | G8", "G10 G9 | R9 | * G8"),
        ("vri", "nils", "S2|S3|S4|S5|S6|S7|S9", "S2 H2|S3|S4|S5|S6|S7|S9"),
        ("vri", "liesl", "S8 >H", "H8"),
        ("vri", "emil", "C10 H5 +", "C10 H5 −"),
        ("vri", "otto", "S2 | S3 | S8 >H | H2", "S2 | S3 | S8 >H | S4"),
        ("vri", "greta", "D2 | * D3", "S7 | * S3"),
        ("vri", "fritz", "SJ S9", "S9 SJ"),
        ("vri", "ingrid", "* S2 | S3 | * S4", "* S2 | S3 | caught * S4"),
        ("vri", "yusuf", "S2 | H2 | H3 | C2 | C3 | D2", "S2 | H2 | H3 | C2 | C3 | C4"),
        ("vri", "astrid", "S9 SJ", "SJ S9"),
        ("vri", "amara", "* * * | S2 | * * *", "* * * S3 | S2 | * * *"),
        ("vri", "sigrid", "H2 | SJ", "S2 | SJ"),
    ],
)
def test_a_tell_is_one_kind_of_turn(game, name, typical, other):
    assert shows(game, name, typical)
    assert not shows(game, name, other)


def tells(name, held=5):
    """By round, when every turn is a run of red."""
    banter, rounds = Banter(rules_for("elfer", 2, {}), {1: name}, [0], 2, "seed"), []
    for _ in range(3):
        banter.deal()
        remarks = (banter.hear(seen(number % 2, "R9 R8", held)) for number in range(40))
        rounds.append([each.line for each in remarks if each and each.occasion == "elfer_tell"])
    return rounds


def test_it_is_said_once_a_round_until_the_lines_are_used_up():
    assert tells("fritz") in ([[0], [1], []], [[1], [0], []])


def test_nobody_remarks_on_anothers_habit_or_with_one_card_left():
    assert tells("otto") == tells("konrad") == tells("fritz", held=1) == [[], [], []]
