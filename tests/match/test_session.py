from dataclasses import replace

import pytest

from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput
from game.rules.vri.state import Paired
from game.storage.records import read_record
from tests.paths import ELFER, SAVE, VRI


def up_to(file, moves):
    record = read_record(file)
    first = record.rounds[0]
    return Session.resume(replace(record, rounds=(replace(first, moves=first.moves[:moves]),)))


def test_the_elfer_example_ends_52_44_12_0():
    session = up_to(ELFER, None)
    assert session.results[0].scores == (52, 44, 12, 0)
    assert session.record.rounds[0].moves.count("end") + 1 == 72
    assert session.winners is None


def test_the_vri_example_has_a_sum_and_two_differences():
    record = read_record(VRI)
    session = Session(record)
    events = [event for events in session.retrace(record) for event in events]
    assert [" ".join(event.equation) for event in events if isinstance(event, Paired)] == [
        "C10 + H5 H3",
        "DJ − S2 H5",
        "D2 − SA H8",
    ]
    assert (session.results[0].scores, session.winners) == ((2, 0), (1,))


def test_a_shout_stands_in_the_history_under_the_exposed_seat():
    assert up_to(VRI, 11).view(0).history[-3:] == ((1, "SA,D2"), (1, "call"), (0, "S3"))


def test_an_illegal_move_has_a_reason_and_is_refused_in_words():
    session = up_to(ELFER, 2)
    assert session.refusal("R5") == ("does-not-fit", ("R5", "R6"))
    with pytest.raises(BadInput, match="R5 does not fit"):
        session.play("R5")


def test_a_deal_number_gives_the_same_elfer_cards_for_ever():
    deal = Session.resume(Record("elfer", (Seat(""),) * 3, deal_number=1)).record.rounds[0].deal
    assert " ".join(deal.hands[0]) == "R2 R3 R5 R13 R17 Y1 Y4 Y5 Y6 Y7 Y15 Y16 G1 G6 G7 G14 G17 B3 B12 B15"
    assert " ".join(deal.stock) == "B19 Y11 Y2 Y8 Y19 R9 B9 Y12 B2 G13 R19 B16 G4 G18 B7 Y20 G20 B14 Y17 G12"


def test_a_deal_number_gives_the_same_vri_cards_lots_and_reshuffles_for_ever():
    frozen = read_record(SAVE)
    session = Session(frozen)
    for played in frozen.rounds:
        session.deal()
        for move in played.moves:
            session.play(move)
    assert session.record == frozen


def test_a_bare_record_plays_on_and_then_keeps_its_deal_number():
    session = up_to(ELFER, None)
    assert session.record.deal_number is None
    session.deal()
    assert session.record.deal_number is not None
    assert Session.resume(session.record).view(0).hand == session.view(0).hand


def test_rewinding_forgets_moves_and_reshuffles_but_draws_the_same_cards_again():
    session = up_to(SAVE, 60)
    before = session.record
    assert before.rounds[0].reshuffles
    session.rewind(3, assisted=False)
    assert session.record == up_to(SAVE, 3).record
    for move in before.rounds[0].moves[3:]:
        session.play(move)
    assert session.record == before


def test_a_slip_is_one_seat_s_moves_with_no_draw():
    session = up_to(ELFER, 21)
    assert session.record.rounds[0].moves[17:] == ("end", "draw", "R13", "end")
    assert [session.is_slip(move) for move in (17, 18, 19, 20)] == [False, False, True, True]
    session.rewind(17, assisted=True)
    assert session.record.assisted
