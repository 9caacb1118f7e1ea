import pytest

from game.match.catalogue import rules_for
from game.match.games.elfer_moments import LetGo, RowFinished, RowOpened, Run
from game.match.games.vri_moments import SameValue
from game.match.levels.positions import position_from_data
from game.match.moments import Comeback, DownToOne, NobodyOut, find_moments
from game.match.record import Record, Round
from game.match.seats import Seat
from game.match.session import Session
from game.rules.elfer.cards import span
from game.rules.elfer.state import TurnedOver
from game.rules.events import WentOut
from game.rules.vri.state import Caught, Paired, Twisted


def last_moments(game, hands, table, moves, stock=""):
    data = {"hands": list(hands), "table": table, "first": 0} | ({"stock": stock} if stock else {})
    deal = position_from_data(data, rules_for(game, 2, {}))
    session = Session.resume(Record(game, (Seat("Ann"), Seat("Bo")), {}, (Round(deal),), deal_number=1))
    for move in moves.split():
        earlier, events = session.events, session.play(move)
    return find_moments(session.view(None), earlier, events)


LAPS = "".join(f"G{number} end B{number} end " for number in range(12, 17))


@pytest.mark.parametrize(
    ("table", "moves", "found"),
    [
        ("", "R12 R13 R14", []),
        ("", "R12 R13 G12 R14 R15", [Run(0, ("R12", "R13", "R14", "R15"))]),
        ("", "R12 R13 G12 G13", []),
        ("", "R12 R13 end B12 end R14 R15", []),
        ("", "Y11", [RowOpened(0, "Y11")]),
        ("R2-10", "R1", [TurnedOver(0, tuple(f"R{number}" for number in range(1, 11)))]),
        ("", LAPS + "R12", []),
        ("", LAPS + "G17 end B17 end R12", [LetGo(0, "R12", 6, span("R", 13, 20))]),
        ("", LAPS + "G17 end B17 end G18", []),
    ],
)
def test_elfer_raus(table, moves, found):
    assert (
        last_moments("elfer", ("R1 R12-15 G12-18 Y1-3 Y11", "B1-3 B12-20"), f"R11 G11 B11 {table}", moves)
        == found
    )


def test_the_last_card_of_a_row_finishes_it_and_has_blocked_nobody():
    moves = LAPS + "G17 end B17 end R20"
    found = last_moments("elfer", ("R20 G12-19", "B12-20"), "R1-19 G11 B11", moves)
    assert found == [RowFinished(0, "R20")]


def test_a_card_that_has_just_been_drawn_was_not_held_back():
    moves = LAPS + "G17 end B17 end draw R12"
    assert last_moments("elfer", ("G12-17 Y1-5", "B12-20"), "R11 G11 B11", moves, stock="R12") == []


@pytest.mark.parametrize(
    ("hand", "top", "moves", "kinds"),
    [
        ("HA S2 S3", "S9", "HA", [SameValue]),
        ("HA S2 S3", "S9", "S2", []),
        ("C10 H5 S2 S3", "H3", "C10,H5", [Paired]),
        ("C10 H5", "H3", "C10,H5", [Paired, WentOut]),
        ("S8 S2", "H3", "S8>D", [Twisted, DownToOne]),
        ("H3 S2", "H9", "H3 call", []),
        ("H3 S2", "H9", "H3 catch", [Caught]),
    ],
)
def test_vri_atter(hand, top, moves, kinds):
    assert list(map(type, last_moments("vri", (hand, "C2 C3 C4"), top, moves))) == kinds


def test_a_comeback_is_cheered_once_when_the_lead_changes_hands():
    hands, run = ("R2-10 R12-20 Y1", "B12-20"), "R12 R13 R14 R15 R16 R17 R18 R19 R20 R10"
    found = [last_moments("elfer", hands, "R11 B11", run + more) for more in ("", " R9", " R9 R8")]
    assert found == [[], [Comeback(0, 10)], []]


def test_a_blocked_round_is_a_moment_for_its_winner():
    cards = [card for card in rules_for("vri", 2, {}).cards if card != "H9"]
    assert last_moments("vri", (" ".join(cards[5:]), " ".join(cards[:5])), "H9", "pass pass") == [
        NobodyOut(1)
    ]
