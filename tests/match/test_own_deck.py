import json

import pytest

from game.match.catalogue import rules_for
from game.match.own_deck import NAMES, most_players, own_card
from game.match.record import Record
from game.match.record_format import from_data, to_data
from game.match.seats import Seat
from game.match.session import Session
from game.match.shipped_decks import shipped_deck
from game.rules.dice import Dice
from game.rules.errors import BadInput

SEATS = (Seat("A"), Seat("B"))
#: Three suits and no eights.
DECK = tuple(own_card(name, f"{index % 9 + 1}/10") for index, name in enumerate(NAMES[13:]) if name[1] != "8")


def test_a_match_with_its_own_deck_is_played_and_opened_again():
    session = Session.resume(Record("vri", SEATS, deal_number=3, deck=DECK))
    dice = Dice("test")
    while not session.round_over:
        legal = session.view(session.turn).legal
        session.play(legal[dice.below(max(1, len(legal) - 1))])
    record = from_data(json.loads(json.dumps(to_data(session.record))))
    assert record == session.record
    assert Session.resume(record).winners == session.winners
    assert session.rules.tables.suits == ("H", "D", "C")


def test_the_order_of_the_rows_changes_no_deal():
    first, second = (
        Session.resume(Record("vri", SEATS, deal_number=7, deck=deck)).record.rounds
        for deck in (DECK, DECK[::-1])
    )
    assert first == second


def test_the_options_treat_it_as_the_blue_deck():
    assert len(rules_for("vri", 6, {"decks": "blue+yellow"}, DECK).cards) == len(DECK) + 52
    assert len(rules_for("vri", 2, {"eight_suits": True}, DECK).tables.suits) == 7
    assert len(rules_for("vri", 2, {"per_mille": False}, shipped_deck("blue")).cards) == 39
    with pytest.raises(BadInput, match="Elfer Raus"):
        rules_for("elfer", 2, {}, DECK)


@pytest.mark.parametrize("size", [25, 31, 32, 46, 52])
def test_most_players_agrees_with_the_rules(size):
    deck = shipped_deck("blue")[:size]
    rules_for("vri", most_players(size), {}, deck)
    with pytest.raises(BadInput, match="at most"):
        rules_for("vri", most_players(size) + 1, {}, deck)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("S2", "must be a set"),
        ({"card": "S2"}, "'face' is missing"),
        ({"card": "yS2", "face": "1/2"}, "not a card"),
        ({"card": "HA", "face": "1/2"}, "HA is there twice"),
        ({"card": "S2", "face": "0"}, "zero"),
        ({"card": "S2", "face": "1/0"}, "not a value"),
        ({"card": "S2", "face": "9" * 5000}, "does not fit"),
        ({"card": "S2", "face": "pie 1/13"}, "cannot be drawn"),
        ({"card": "S2", "face": "bar 3/2"}, "cannot be drawn"),
        ({"card": "S2", "face": "pie 0.5"}, "cannot be drawn"),
    ],
)
def test_a_damaged_deck_in_a_record_is_an_error(entry, cause):
    data = to_data(Record("vri", SEATS, deck=DECK))
    data["deck"].append(entry)
    with pytest.raises(BadInput, match=f"^deck: card 37: .*{cause}"):
        from_data(data)


def test_an_empty_deck_in_a_record_is_not_the_blue_one():
    with pytest.raises(BadInput, match="deck: too few cards"):
        from_data(to_data(Record("vri", SEATS, deck=())))
