import json
from collections import Counter
from dataclasses import replace

from game.match.coach.review import review_round
from game.match.record import Record
from game.match.record_format import from_data
from game.match.seats import Seat
from game.match.session import Session
from game.rules.vri.pairs import OPERATIONS
from tests.paths import VRI


def sums(pairs):
    return [" ".join(map(str, pair.printed)) for pair in pairs]


def test_the_pairs_of_the_published_game():
    south, north = review_round(from_data(json.loads(VRI.read_text(encoding="utf-8"))))
    assert sums(south.found) == ["50 % + 0.25 0.75"]
    assert sums(north.found) == ["3/4 − 500 ‰ 0.25", "2/5 − 250 ‰ 0.15"]


def test_a_seat_that_lays_no_pair_misses_one_in_each_turn_that_had_one():
    options = {"rounds": 2, "pairs": "all", "decks": "blue+yellow"}
    session = Session.resume(Record("vri", (Seat("A"), Seat("B")), options, deal_number=5))
    for _ in range(2):
        held = []
        while not session.round_over:
            seat, legal = session.turn, session.view(session.turn).legal
            pairs = [move for move in legal if "," in move]
            move = pairs[0] if seat and pairs else next(move for move in legal if move not in pairs)
            session.play(move)
            if seat == 0 and pairs and move != "draw":
                held += {frozenset(pair.split(",")) for pair in pairs}
        blind, sharp = review_round(replace(session.record, deal_number=None))
        assert Counter(frozenset((pair.cards.left, pair.cards.right)) for pair in blind.missed) == Counter(
            held
        )
        assert held and blind.found == sharp.missed == ()
        for _, (left, sign, right, result) in blind.missed + sharp.found:
            assert OPERATIONS[sign](left.value, right.value) == result.value
        if not session.winners:
            session.deal()
