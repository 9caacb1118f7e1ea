import pickle
from fractions import Fraction

import pytest

from game.match.catalogue import rules_for
from game.match.shipped_decks import shipped_deck
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.rules.events import Drew, Passed, Reshuffled
from game.rules.game import Past, Result
from game.rules.vri.faces import Face
from game.rules.vri.pairs import Equation
from game.rules.vri.state import Blocked, Called, Caught, Paired, TimedOut, VriState
from tests.rules.reference import deck_rows

# The cards of these cases: SA and H5 are 1/4; S2 and C10 1/2; S4, H3 and DJ 3/4; S3 and D2 2/5;
# S6 and D8 1/10; S5 1/5; H8 3/20; DA 3/5; D6 and S7 1/6; S9 and HA 4/5.


class Table:
    """The middle of a round, with seat 0 to move. A reshuffle turns the pile round."""

    def __init__(self, hands, pile="H3", stock="", **options):
        held = [hand.split() for hand in (hands if "|" in hands else f"{hands} | CK CQ CJ").split("|")]
        self.rules = rules_for("vri", len(held), options)
        tables, cards = self.rules.tables, tuple(pile.split())
        masks = tuple(map(tables.mask_of, held))
        self.state = VriState(masks, cards, tuple(stock.split()), 0, tables.suit[cards[-1]])

    def play(self, moves):
        for move in moves.split():
            assert self.rules.refusal(self.state, move) is None
            before, self.state = self.state, self.rules.step(self.state, move, lambda cards: cards[::-1])
            self.events = self.rules.events(before, move, self.state)
        return self

    @property
    def plays(self):
        return set(self.rules.legal(self.state)) - {"draw", "pass"}

    @property
    def counts(self):
        return self.rules.view(self.state, None, Past()).counts

    @property
    def result(self):
        assert self.state.turn is None
        return self.rules.result(self.state)


def test_every_shipped_face_is_worth_its_listed_value():
    cards = (*shipped_deck("blue"), *shipped_deck("yellow"))
    assert {card.name: str(card.value) for card in cards} == {
        name: row["value"] for name, row in deck_rows().items()
    }
    assert len(cards) == 104
    assert len({card.value for card in shipped_deck("blue") if card.name.endswith("8")}) == 4


@pytest.mark.parametrize(
    ("text", "value"),
    [("0.1(6)", "1/6"), ("0.(3)", "1/3"), ("16 2/3 %", "1/6"), ("166 2/3 ‰", "1/6"), ("pie 6/8", "3/4")],
)
def test_faces_are_exact_and_keep_their_spelling(text, value):
    assert (Face.parse(text).value, str(Face.parse(text))) == (Fraction(value), text)


@pytest.mark.parametrize(
    ("options", "cards", "suits", "most"),
    [
        ({}, 52, 4, 5),
        ({"per_mille": False}, 39, 3, 4),
        ({"decks": "blue+yellow"}, 104, 4, 6),
        ({"eight_suits": True}, 104, 8, 6),
        ({"eight_suits": True, "per_mille": False}, 91, 7, 6),
    ],
)
def test_decks_and_how_many_they_seat(options, cards, suits, most):
    rules = rules_for("vri", most, options)
    assert (len(rules.cards), len(rules.tables.suits)) == (cards, suits)
    deal = rules.deal(Dice(0))
    assert {len(hand) for hand in deal.hands} == {7}
    assert len(deal.stock) >= 10
    with pytest.raises(BadInput, match="players"):
        rules_for("vri", most + 1, options)


def test_one_card_matches_by_suit_or_value_and_never_by_rank():
    assert Table("HA DJ S3", pairs="none").plays == {"HA", "DJ"}


def test_a_pair_adds_or_subtracts_in_either_order():
    assert Table("C10 SA").plays == {"C10,SA", "SA,C10"}
    assert Table("D2 SA", pile="H8").plays == {"D2,SA", "SA,D2"}
    assert Table("C10 SA", pairs="none").plays == set()


@pytest.mark.parametrize(
    ("pile", "made"), [("D8", Equation("S2", "×", "S5", "D8")), ("D2", Equation("S5", "÷", "S2", "D2"))]
)
def test_products_and_quotients_need_their_option(pile, made):
    assert Table("S2 S5", pile).plays == set()
    assert Paired(0, made) in Table("S2 S5", pile, pairs="all").play("S2,S5").events


def test_an_eight_in_a_pair_is_only_its_value_and_the_second_card_leads():
    table = Table("DA H8 S3").play("DA,H8")
    assert (table.state.pile[-1], table.state.suit) == ("H8", "H")


def test_after_a_twist_the_value_stays_and_the_printed_suit_goes():
    table = Table("H8 S9 S7 | H3 S4 D2 SA D8", pile="DA")
    assert table.plays >= {"H8>S", "H8>H", "H8>D", "H8>C"}
    table.play("H8>C")
    assert {"D2,SA", "D8>S"} <= table.plays
    assert not {"H3", "S4"} & table.plays


def test_yellow_suits_are_their_own_only_with_eight_suits():
    assert Table("yS2", pile="S7", decks="blue+yellow").plays == {"yS2"}
    assert Table("yS2", pile="S7", eight_suits=True).plays == set()
    assert Table("H8 S3 | yS2", eight_suits=True).play("H8>yS").plays == {"yS2"}


def test_a_last_eight_and_a_pair_end_the_round():
    assert Table("D8").plays == {"D8"}
    assert Table("D8").play("D8").result == Result((0, 3), (1, 2))
    assert Table("C10 SA").play("SA,C10").result.winners == (0,)


def test_three_draws_are_free_and_only_then_a_pass():
    table = Table("HA", stock="S3 S7 D6 S9").play("draw draw draw")
    assert {"HA", "pass"} <= set(table.rules.legal(table.state))
    assert table.play("pass").state.turn == 1


def test_the_pile_is_reshuffled_only_when_a_card_is_needed():
    table = Table("S3", pile="DA D6 H3", stock="S7").play("draw")
    assert (table.state.stock, len(table.state.pile)) == ((), 3)
    table.play("draw")
    assert (table.state.stock, table.state.pile, table.events) == (("DA",), ("H3",), [Reshuffled(0), Drew(0)])


def test_a_call_ends_the_exposure_and_uses_no_turn():
    table = Table("HA S3").play("HA")
    assert table.state.exposed == 0
    table.play("call")
    assert (table.state.exposed, table.state.turn, table.events) == (None, 1, [Called(0)])


def test_a_catch_costs_three_cards_across_a_reshuffle():
    table = Table("HA S3", pile="DA D6 H3", stock="S7").play("HA catch")
    assert table.events == [Caught(0), Drew(0), Reshuffled(0), Drew(0), Drew(0)]
    assert (table.counts, table.state.turn, table.state.draws) == ((4, 3), 1, 0)


def test_a_catch_costs_no_more_than_there_is():
    assert Table("HA S3").play("HA catch").counts == (2, 3)


def test_passes_without_a_draw_block_the_round():
    table = Table("S3 | S7 S9 | D6 DA D2", stock="S6").play("draw pass pass pass")
    assert table.state.turn == 0
    assert table.play("pass").events == [Passed(0), Blocked(0)]
    assert table.result == Result((2, 2, 3), (1, 1, 3))


def test_play_on_gives_places_and_the_last_eight_twists_until_the_end():
    table = Table("D8 | S3 S7 S9 | H8", play_on=True)
    assert table.plays == {"D8>S", "D8>H", "D8>D", "D8>C"}
    assert table.play("D8>S S3").plays == {"H8"}
    assert table.play("H8").result == Result((0, 2, 0), (1, 3, 2))


def test_play_on_skips_who_is_out_and_a_block_leaves_them_first():
    table = Table("HA | S3 | S7 D6 D2", play_on=True).play("HA draw pass pass")
    assert table.state.turn == 1
    assert table.play("pass").result == Result((0, 2, 3), (1, 2, 3))


def test_a_timeout_draws_if_it_may_and_passes():
    table = Table("HA", stock="S3 S7 S9 D6 DA", hourglass=60).play("timeout")
    assert (table.events, table.counts) == ([TimedOut(0), Drew(0), Passed(0)], (2, 3))
    assert table.play("draw draw draw timeout").events == [TimedOut(1), Passed(1)]
    assert Table("HA", hourglass=60).play("timeout timeout").result.winners == (0,)


def test_most_rounds_won_takes_the_match():
    results = [Result((0, 1, 1), (1, 2, 2)), Result((9, 0, 1), (3, 1, 2))]
    assert rules_for("vri", 3, {}).leaders(results) == (0, 1)


def test_a_view_survives_the_trip_to_another_process():
    table = Table("C10 SA", pairs="all")
    view = pickle.loads(pickle.dumps(table.rules.view(table.state, 0, Past())))
    assert view.rules.legal(table.state) == list(view.legal)


@pytest.mark.parametrize(
    ("table", "before", "move", "code", "words"),
    [
        (Table("HA"), "HA", "call", "round-over", "'call' comes after the end"),
        (Table("HA"), "", "end", "no-such-move", "'end' is not a move"),
        (Table("HA S3 S7"), "", "HA,S3,S7", "no-such-move", "is not a move"),
        (Table("HA"), "", "yS2", "no-such-move", "is not a move"),
        (Table("C10"), "", "C10,SA", "not-held", "SA is not in the player's hand"),
        (Table("HA", stock="S3 S7 S9 D6"), "draw draw draw", "draw", "no-more-draws", "all the draws"),
        (Table("HA"), "", "draw", "stock-empty", "no card left to draw"),
        (Table("S3", stock="S7"), "", "pass", "must-draw", "can still draw"),
        (Table("HA S3"), "", "call", "nobody-exposed", "nobody has just come down"),
        (Table("HA S3"), "HA draw", "catch", "nobody-exposed", "nobody has just come down"),
        (Table("HA S3"), "HA call", "catch", "nobody-exposed", "nobody has just come down"),
        (Table("HA"), "", "timeout", "no-hourglass", "the hourglass is off"),
        (Table("D8"), "", "D8>S", "last-eight", "names no suit"),
        (Table("H8 HA"), "", "H8", "name-a-suit", "one of the suits S, H, D, C"),
        (Table("H8 HA", per_mille=False), "", "H8>S", "name-a-suit", "one of the suits H, D, C"),
        (Table("HA S3"), "", "HA>S", "cannot-twist", "only an eight on its own"),
        (Table("DA H8 S3"), "", "DA,H8>S", "cannot-twist", "only an eight on its own"),
        (Table("S3"), "", "S3", "no-match", "400 ‰ has neither suit H nor value 0.75"),
        (Table("SA", pile="C10"), "", "SA,SA", "same-card", "the same card twice"),
        (Table("S3 DA"), "", "S3,DA", "no-pair", "400 ‰ and 3/5 do not make 0.75"),
        (Table("C10 SA", pairs="none"), "", "C10,SA", "pairs-off", "without pairs"),
    ],
)
def test_refusals(table, before, move, code, words):
    reason = table.rules.refusal(table.play(before).state, move)
    assert reason.code == code
    assert words in str(table.rules.explain(table.state, move, reason))
