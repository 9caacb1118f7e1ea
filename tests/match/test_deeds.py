from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.lab.trophies import stand_in_match
from game.match.deeds import deeds_in
from game.match.seats import Seat, Sitting
from game.match.session import Session
from game.match.trophies import TROPHIES, Deed
from game.rules.game import CATCH, DRAW
from tests.play.clients import ANN, position

KONRAD, NILS = Seat("Konrad", "master", "konrad"), Seat("Nils", "novice", "nils")
DAY = date(2027, 3, 15)


def played(record, *moves):
    session = Session.resume(record)
    for move in moves:
        session.play(move, 0 if move == CATCH else None)
    assert session.winners is not None
    return session.record


def deeds(record):
    return deeds_in(record, "m", DAY)[""]


def run_of_five(*seats, rival="G2 G3 G4"):
    table = position("elfer", ("R12 R13 R14 R15 R16 R10", rival), "R11", seats=seats, rounds=1)
    return played(table, "R12", "R13", "R10", "R14", "R15", "R16")


def test_a_run_is_of_neighbours_and_a_turn_counts_every_card():
    found = deeds(run_of_five(ANN, KONRAD))
    figures = [found.best[deed] for deed in (Deed.RUN, Deed.CARDS_IN_A_TURN, Deed.MARGIN, Deed.COMEBACK)]
    assert figures == [5, 6, 3, 3]
    assert (found.named[Deed.RIVALS], found.best[Deed.CHAMPION_BEATEN]) == (["konrad"], 1)
    assert Deed.CLOSE_ROUNDS not in found.named and Deed.NO_DRAW not in found.best
    assert Deed.CLOSE_ROUNDS in deeds(run_of_five(ANN, NILS, rival="G2")).named


def test_a_row_that_lay_there_was_opened_by_nobody():
    table = position("elfer", ("R12 G11 B11", "G2"), "R11", seats=(ANN, NILS), rounds=1)
    assert deeds(played(table, "R12", "G11", "B11")).best[Deed.ROWS_OPENED] == 2


def test_help_and_open_hands_earn_less():
    record = run_of_five(ANN, KONRAD)
    assert deeds_in(replace(record, assisted=True), "m", DAY) == {}
    assert deeds_in(replace(record, seats=(replace(ANN, handed_over=True), KONRAD)), "m", DAY) == {}
    assert Deed.RIVALS not in deeds(replace(record, sitting=Sitting.OPEN)).named


def test_a_win_without_drawing_needs_someone_else_to_draw():
    table = position("elfer", ("R12 R13", "G2"), "R11", "G5 G6 G7", seats=(ANN, NILS), rounds=1)
    session = Session.resume(table)
    for move in ("R12", "end", DRAW, DRAW, DRAW):
        session.play(move)
    if session.turn:
        session.play(*session.view(1).legal)
    assert deeds(played(session.record, "R13")).best[Deed.NO_DRAW] == 1


@pytest.mark.parametrize("deed", [Deed.MIXED_PAIRS, Deed.CAUGHT])
def test_pairs_and_catches_go_to_whoever_made_them(deed):
    chance = Random(1)
    records = (stand_in_match("vri", "casual", chance) for _ in range(40))
    record = next(record for record in records if deed in deeds(record).named)
    unseen = tuple(replace(each, catchers=()) for each in record.rounds)
    assert (deed in deeds(replace(record, rounds=unseen)).named) == (deed is Deed.MIXED_PAIRS)
    assert set(deeds(record).named.get(Deed.CAUGHT, ())) <= {seat.portrait for seat in record.seats[1:]}


def test_no_two_trophies_ask_for_the_same():
    assert len({trophy.id for trophy in TROPHIES}) == len({trophy[1:] for trophy in TROPHIES}) == 32
