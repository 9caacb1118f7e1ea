import json
from dataclasses import replace

from game.match.coach.review import review_round
from game.match.record import Record
from game.match.record_format import from_data
from game.match.seats import Seat
from game.match.session import Session
from game.rules.vri.pairs import OPERATIONS
from tests.paths import VRI


def sums(moments):
    return {moment.number: [" ".join(map(str, pair.printed)) for pair in moment.pairs] for moment in moments}


def test_the_pairs_of_the_published_game():
    south, north = review_round(from_data(json.loads(VRI.read_text(encoding="utf-8"))))
    assert sums(south.found) == {3: ["50 % + 0.25 0.75"]}
    assert sums(north.found) == {4: ["3/4 − 500 ‰ 0.25"], 9: ["2/5 − 250 ‰ 0.15"]}


def test_a_seat_that_lays_no_pair_misses_one_in_each_turn_that_had_one():
    options = {"rounds": 2, "pairs": "all", "decks": "blue+yellow"}
    session = Session.resume(Record("vri", (Seat("A"), Seat("B")), options, deal_number=5))
    chances = []
    for _ in range(2):
        chances.append([])
        while not session.round_over:
            seat, legal = session.turn, session.view(session.turn).legal
            pairs = [move for move in legal if "," in move]
            move = pairs[0] if seat and pairs else next(move for move in legal if move not in pairs)
            session.play(move)
            if seat == 0 and pairs and move != "draw":
                chances[-1].append((session.move_number, len(pairs) // 2))
        if not session.winners:
            session.deal()
    for index, expected in enumerate(chances):
        blind, sharp = review_round(replace(session.record, deal_number=None), index)
        assert [(moment.number, len(moment.pairs)) for moment in blind.missed] == expected != []
        assert blind.found == sharp.missed == ()
        for moment in blind.missed + sharp.found:
            for _, (left, sign, right, result) in moment.pairs:
                assert OPERATIONS[sign](left.value, right.value) == result.value
