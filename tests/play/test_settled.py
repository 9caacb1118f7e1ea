"""Matches that are decided early, and those that nobody wins."""

import json
from datetime import date

import pytest

from game.ai.catalogue import choose
from game.match.cup.draw import season_in
from game.match.deeds import deeds_in
from game.match.record import Record
from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.match.session import Session
from game.match.trophies import Deed
from game.play.cup import CupMode
from game.play.live_match import LiveMatch
from game.play.modes import Mode
from tests.match.test_cup import played
from tests.play.clients import ANN

NILS = Seat("Nils", "novice", "nils")


def two_rounds(home, rounds, totals, cup):
    for number in range(50):
        record = Record("vri", (ANN, NILS), {"rounds": rounds}, deal_number=number)
        mode = CupMode(home, record, played(season_in("vri", 0, 1), 1, 1, 1)) if cup else Mode()
        match = LiveMatch(record, home, mode, None, lambda *_: None)
        while len(match.session.results) < 2:
            turn = match.session.turn
            match.deal() if turn is None else match.play(choose("casual", match.session.view(turn), 0))
        if match.session.rules.totals(match.session.results) == totals:
            return match.session
    raise AssertionError


@pytest.mark.parametrize(
    ("totals", "cup", "winners"),
    [((2, 0), True, (0,)), ((0, 2), True, (1,)), ((1, 1), True, None), ((2, 0), False, None)],
)
def test_a_final_ends_at_two_nil_and_its_record_says_so(home, totals, cup, winners):
    session = two_rounds(home, 3, totals, cup)
    assert session.winners == session.view(0).winners == winners
    assert Session.resume(from_data(json.loads(json.dumps(to_data(session.record))))).winners == winners


@pytest.mark.parametrize(("totals", "is_win"), [((2, 0), True), ((1, 1), False)])
def test_a_drawn_duel_is_not_a_win(home, totals, is_win):
    deeds = deeds_in(two_rounds(home, 2, totals, cup=False).record, "m", date(2027, 3, 15))[""]
    assert (Deed.WINS in deeds.named) == is_win
