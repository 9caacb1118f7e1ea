from dataclasses import replace
from random import Random

from game.match.record import Record
from game.match.session import Session
from game.rules.errors import BadInput
from tests.play.clients import ANN, BOB

PEOPLE = (ANN, BOB, replace(BOB, name="Cat"))


def twins(game, seed, seats=PEOPLE, moves=12):
    """Two deals that differ in all that seat 0 cannot see, but for what is laid in the first moves."""
    dice = Random(seed)
    session = Session.resume(Record(game, seats, deal_number=seed))
    while session.move_number < moves and not session.round_over:
        session.play(dice.choice(session.view(session.turn).legal))
    record = session.record
    played, known = record.rounds[0], {*session.view(0).hand, *session.view(0).table}
    hidden = [card for card in session.rules.cards if card not in known]
    for _ in range(2000):
        swap = dict(zip(some := dice.sample(hidden, 6), dice.sample(some, 6), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in played.deal.hands)
        deal = played.deal._replace(hands=hands, stock=tuple(swap.get(c, c) for c in played.deal.stock))
        twin = replace(record, rounds=(replace(played, deal=deal),), deal_number=seed + 1000)
        try:
            other = Session.resume(twin)
            differs = any(other.view(seat).hand != session.view(seat).hand for seat in (1, 2))
            if differs and other.view(0).history == session.view(0).history:
                return record, twin
        except BadInput:
            continue
    raise AssertionError
