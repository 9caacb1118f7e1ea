"""What must hold in every position of both games, for every number of players and every option."""

import json
import pickle
import random
from dataclasses import replace
from itertools import permutations, product

import pytest

from game.match.catalogue import TITLES, rules_for
from game.match.plugin_view import plain_view
from game.match.record import Record
from game.match.record_format import from_data
from game.match.seats import Seat
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.elfer.cards import mask_of as elfer_mask
from game.rules.errors import BadInput
from game.rules.events import Drew, Laid, Reshuffled
from game.rules.game import SEATS, Past
from game.storage.records import record_text
from tests.rules.reference import PLAIN
from tests.rules.tables import TABLES, named

MOST_MOVES = 50_000
# Some options give rounds of thousands of moves. Past this many, only hand sizes and the ending are compared.
CLOSELY_CHECKED = 120
WORDS = [
    "draw",
    "end",
    "pass",
    "call",
    "catch",
    "timeout",
    "",
    " ",
    "DRAW",
    ",",
    ">",
    "R0",
    "R21",
    "H8>",
    "S1",
]


def seated(table, deal_number):
    game, seats, options = table
    players = tuple(Seat(f"Player {seat}") for seat in range(seats))
    return Session.resume(Record(game, players, options, deal_number=deal_number))


def some_move(chance, plain, hoarding):
    """Mostly sheds cards. Hoarding draws all it can, which leads to reshuffles and blocked rounds."""
    legal = sorted(plain.legal())
    plays = [move for move in legal if move not in ("draw", "pass")]
    if hoarding:
        plays = [move for move in legal if move in ("draw", "pass", "end")]
    if plain.extras() and chance.random() < (0.5 if "call" in plain.extras() else 0.02):
        return chance.choice(plain.extras())
    return chance.choice(plays if plays and chance.random() < 0.98 else legal)


def check_agreement(session, plain):
    views = [session.view(seat) for seat in range(len(session.seats))]
    assert session.turn == plain.turn
    assert [sorted(view.hand) for view in views] == [sorted(hand) for hand in plain.hands]
    assert sorted(move for view in views for move in view.legal) == sorted(plain.legal())
    assert list(session.open_stock()) == plain.stock
    assert sorted(views[0].table) == sorted(plain.table)
    assert views[0].exposed == getattr(plain, "exposed", None)
    everywhere = [*(card for view in views for card in view.hand), *session.open_stock(), *views[0].table]
    assert sorted(everywhere) == sorted(session.rules.cards)


def check_refusals(session, plain, chance):
    allowed = {*plain.legal(), *plain.extras()}
    hand = plain.hands[session.turn or 0]
    cards = [*chance.sample(hand, min(len(hand), 5)), chance.choice(session.rules.cards)]
    pairs = [f"{first},{second}" for first, second in (*permutations(cards, 2), (cards[0], cards[0]))]
    twists = [f"{play}>{suit}" for play in (*cards, pairs[0]) for suit in ("S", "H", "yS", "X")]
    tried = {*allowed, *WORDS, *session.rules.cards, *pairs, *twists, ",".join(cards[:3])}
    assert {move for move in tried if session.refusal(move) is None} == allowed
    before = session.record, session.view(session.turn)
    for move in chance.sample(sorted(tried - allowed), 3):
        with pytest.raises(BadInput):
            session.play(move)
    assert (session.record, session.view(session.turn)) == before


def play_round(session, options, chance, hoard_for=0):
    plain = PLAIN[session.rules.name](options, session.record.rounds[-1].deal)
    check_agreement(session, plain)
    reshuffles = ()
    while not session.round_over:
        assert session.move_number < MOST_MOVES
        closely = session.move_number < CLOSELY_CHECKED or session.rules.name == "elfer"
        if closely and chance.random() < 0.025:
            check_refusals(session, plain, chance)
        move = some_move(chance, plain, session.move_number < hoard_for)
        counts = [len(hand) for hand in plain.hands]
        for event in session.play(move):
            counts[event.seat] += isinstance(event, Drew) - (
                len(event.cards) if isinstance(event, Laid) else 0
            )
            if isinstance(event, Reshuffled):
                reshuffles = session.record.rounds[-1].reshuffles
        plain.play(move, reshuffles)
        assert counts == [len(hand) for hand in plain.hands]
        if closely:
            check_agreement(session, plain)
    check_agreement(session, plain)
    check_refusals(session, plain, chance)
    assert list(session.results[-1].scores) == plain.scores()
    assert list(session.results[-1].winners) == plain.winners()


def check_round_trip(session):
    record = from_data(json.loads(record_text(session.record)))
    assert record == session.record
    # Without its deal number, so that nothing can come from the dice.
    again = Session.resume(replace(record, deal_number=None))
    assert (again.results, again.winners) == (session.results, session.winners)
    assert again.record.rounds == record.rounds


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("seats", SEATS)
def test_whole_matches_agree_with_the_plain_rules_and_round_trip(game, seats):
    tables = [table for table in TABLES if table[:2] == (game, seats)]
    assert len(tables) >= 24
    for number, table in enumerate(tables):
        print(named(table))
        chance, session = random.Random(named(table)), seated(table, number)
        play_round(session, table[2], chance)
        while session.winners is None:
            session.deal()
            play_round(session, table[2], chance)
        assert len(session.results) == table[2]["rounds"]
        check_round_trip(session)


def test_rounds_that_run_out_of_cards_agree_too():
    reshuffles = blocked = 0
    for number, (seats, play_on) in enumerate(product((2, 3, 4), (False, True, True))):
        options = {"per_mille": False, "play_on": play_on, "hourglass": 60}
        session = seated(("vri", seats, options), number)
        play_round(session, options, random.Random(number), hoard_for=20 + 10 * number)
        check_round_trip(session)
        reshuffles += len(session.record.rounds[0].reshuffles)
        blocked += 0 not in session.results[0].scores
    assert reshuffles and blocked


def with_hidden_cards_moved(rules, state, seat, chance):
    mask_of = rules.tables.mask_of if rules.name == "vri" else elfer_mask
    others = [other for other in range(rules.seats) if other != seat]
    hidden = [*state.stock, *(card for other in others for card in rules.hand(state, other))]
    chance.shuffle(hidden)
    hands = list(state.hands)
    for other in others:
        hands[other] = mask_of([hidden.pop() for _ in rules.hand(state, other)])
    return state._replace(hands=tuple(hands), stock=tuple(hidden))


@pytest.mark.parametrize("game", TITLES)
def test_moving_hidden_cards_changes_no_view(game):
    for table in (table for table in TABLES if table[0] == game):
        rules, chance = rules_for(*table), random.Random(named(table))
        state = rules.begin(rules.deal(Dice(named(table))))
        untouched = pickle.dumps(rules)
        for _ in range(60):
            if state.turn is None:
                break
            if chance.random() < 0.15:
                seat = chance.choice([None, state.turn, *range(rules.seats)])
                seen = rules.view(state, seat, Past())
                other = rules.view(with_hidden_cards_moved(rules, state, seat, chance), seat, Past())
                assert (seen, plain_view(seen)) == (other, plain_view(other)), named(table)
            state = rules.step(state, chance.choice(rules.legal(state)), Dice(0).shuffled)
        # A view carries the rules along, so they must have learnt nothing of the deal.
        assert pickle.dumps(rules) == untouched
