import pytest

from game.rules.dice import Dice
from game.rules.elfer.cards import mask_of, span
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferState, TurnedOver
from game.rules.errors import BadInput
from game.rules.events import Laid, Passed, WentOut
from game.rules.game import Deal, Past, Result


class Table:
    """Two seats in the middle of a round, with seat 0 to move."""

    def __init__(self, hand, table="R11", stock="", centre=11, **options):
        self.rules = Elfer(2, options)
        hands = (mask_of(hand.split()), mask_of(["B2", "B3"]))
        self.state = ElferState(hands, mask_of(table.split()), tuple(stock.split()), 0, centre)

    def play(self, moves):
        for move in moves.split():
            assert self.rules.refusal(self.state, move) is None
            before, self.state = self.state, self.rules.step(self.state, move, tuple)
            self.events = self.rules.events(before, move, self.state)
        return self

    @property
    def legal(self):
        return set(self.rules.legal(self.state))


def deal_with(rules, *wanted_by_seat, stock=(), first=None):
    rest = [card for card in rules.cards if all(card not in cards for cards in (*wanted_by_seat, stock))]
    hands = tuple((*cards, *(rest.pop() for _ in range(20 - len(cards)))) for cards in wanted_by_seat)
    return Deal(hands, (*stock, *rest), first=first)


@pytest.mark.parametrize(("seats", "size"), [(2, 20), (3, 20), (4, 15), (5, 12), (6, 10)])
def test_hand_sizes(seats, size):
    for layout, each, cards in (("classic", size, 80), ("outside-in", size, 72), ("junior", 5, 36)):
        deal = Elfer(seats, {"layout": layout}).deal(Dice(1))
        assert [len(hand) for hand in deal.hands] == [each] * seats
        assert len(deal.stock) == cards - each * seats


@pytest.mark.parametrize("start", ["10", "11", "12"])
def test_a_deal_without_an_opening_card_is_made_again_and_refused_in_a_record(start):
    rules = Elfer(2, {"start": start})
    openers = tuple(colour + start for colour in "RYGB")
    # One shuffle in 17 puts all four in the stock.
    assert not any(set(openers) <= set(rules.deal(Dice(number)).stock) for number in range(100))
    with pytest.raises(BadInput, match=f"no hand holds a card numbered {start}"):
        rules.begin(deal_with(rules, (), (), stock=openers))


@pytest.mark.parametrize(
    ("hands", "stock", "seat", "card"),
    [
        ((["Y11", "G11", "B11"], ["R11", "R12"]), [], 1, "R11"),
        ((["Y11", "B11"], ["G11"]), ["R11"], 0, "Y11"),
        ((["B11"], ["G11"]), ["R11", "Y11"], 1, "G11"),
        (([], ["B11"]), ["R11", "Y11", "G11"], 1, "B11"),
    ],
)
def test_the_opening_goes_red_yellow_green_blue_and_is_one_card(hands, stock, seat, card):
    rules = Elfer(2, {})
    state = rules.begin(deal_with(rules, *hands, stock=stock))
    assert (state.turn, rules.legal(state)) == (seat, [card])
    assert rules.legal(rules.step(state, card, tuple)) == ["end"]


def test_a_chosen_start_opens_all_four_rows():
    rules = Elfer(2, {"start": "chosen"})
    deal = deal_with(rules, ["Y3", "R2", "R4", "Y11"], ["R3"], stock=["G3", "B3"], first=1)
    state = rules.begin(deal)
    assert set(rules.legal(state)) == set(deal.hands[1])
    state = rules.step(rules.step(state, "R3", tuple), "end", tuple)
    assert set(rules.legal(state)) == {"Y3", "R2", "R4"}


def test_one_card_must_be_laid_and_more_may_be():
    table = Table("R9 R10 R12 R14 Y11 Y12")
    assert table.legal == {"R10", "R12", "Y11"}
    assert table.play("R10").legal == {"R9", "R12", "Y11", "end"}
    assert table.play("end").state.turn == 1
    assert table.events == []


def test_three_misses_pass():
    table = Table("G1", stock="G2 G3 G4 R12").play("draw draw draw")
    assert table.legal == {"end"}
    assert table.play("end").events == [Passed(0)]


def test_an_empty_stock_passes():
    assert Table("G1", stock="G2").play("draw").legal == {"end"}


@pytest.mark.parametrize(("after_draw", "then"), [("stop", {"end"}), ("continue", {"R13", "end"})])
def test_a_drawn_card_that_fits_must_be_laid(after_draw, then):
    table = Table("R13 G1", stock="G2 R12 G3", after_draw=after_draw).play("draw draw")
    assert table.legal == {"R12"}
    assert table.play("R12").legal == then


@pytest.mark.parametrize(("layout", "top", "draws"), [("outside-in", 20, 3), ("junior", 11, 1)])
def test_layouts_build_from_both_ends_and_ignore_start(layout, top, draws):
    rules = Elfer(2, {"layout": layout, "start": "10"})
    deal = rules.deal(Dice(3))
    state = rules.begin(deal)
    assert state.turn == deal.first
    ends = " ".join(rules.view(state, None, Past()).table)
    assert set(ends.split()) == {f"{colour}{number}" for colour in "RYGB" for number in (1, top)}
    table = Table(f"R2 G{top - 1} R5 Y{top - 9 if top == 20 else 6}", ends, centre=0, layout=layout)
    assert table.legal == {"R2", f"G{top - 1}"}
    stuck = Table("R5", ends, "G5 G6 G7 G8", centre=0, layout=layout)
    assert stuck.play("draw " * draws).legal == {"end"}
    with pytest.raises(BadInput, match="R1 begins on the table"):
        rules.begin(deal._replace(stock=("R1", *deal.stock[1:])))


def test_a_finished_side_is_turned_over():
    table = Table("R20 G1", " ".join(span("R", 11, 19))).play("R20")
    assert table.events == [Laid(0, ("R20",)), TurnedOver(0, span("R", 20, 12))]
    assert table.rules.view(table.state, None, Past()).turned == set(span("R", 12, 20))


def test_a_junior_row_is_turned_over_when_whole():
    row = set(span("R", 1, 11))
    table = Table("R5 R6 G5", " ".join(row - {"R5", "R6"}), centre=0, layout="junior")
    assert len(table.play("R5").events) == 1
    assert set(table.play("R6").events[1].cards) == row


def test_the_last_card_ends_the_round_with_no_end():
    table = Table("R12").play("R12")
    assert (table.state.turn, table.legal, table.events[-1]) == (None, set(), WentOut(0))
    assert table.rules.result(table.state) == Result((0, 5), (1, 2))


def test_the_lowest_total_wins_and_a_tie_is_shared():
    results = [Result((0, 7, 30), (1, 2, 3)), Result((7, 0, 1), (3, 1, 2))]
    assert Elfer(3, {}).totals(results) == (7, 7, 31)
    assert Elfer(3, {}).leaders(results) == (0, 1)


def test_a_run_reaches_as_far_as_the_hand_has_no_gap():
    table = Table("R12 R13 R14 R16 Y10 Y11")
    view = table.rules.view(table.state, 0, Past())
    assert table.rules.run_to(view, "R14") == ("R12", "R13", "R14")
    assert table.rules.run_to(view, "Y10") == ("Y11", "Y10")
    assert table.rules.run_to(view, "R16") == ()


@pytest.mark.parametrize(
    ("table", "before", "move", "code", "words"),
    [
        (Table("R12"), "R12", "end", "round-over", "'end' comes after the end of the round"),
        (Table("R12"), "", "r12", "no-such-move", "'r12' is not a move"),
        (Table("R2", "R1", centre=0, layout="junior"), "", "R12", "no-such-move", "'R12' is not a move"),
        (Table("R12"), "", "R10", "not-held", "R10 is not in the player's hand"),
        (Table("R12", stock="G1"), "", "draw", "must-lay", "must lay a card that fits (R12)"),
        (Table("R12"), "", "end", "must-lay", "must lay a card that fits (R12)"),
        (Table("R5", stock="G1"), "", "end", "must-draw", "must draw"),
        (Table("R12 R5", stock="G1"), "R12", "draw", "already-laid", "already laid"),
        (Table("R5", stock="G1 G2 G3 G4"), "draw draw draw", "draw", "no-more-draws", "all the draws"),
        (Table("R5"), "", "draw", "stock-empty", "the stock is empty"),
        (Table("R13", stock="R12"), "draw R12", "R13", "stop-after-draw", "nothing may follow"),
        (Table("R11 R12", ""), "R11", "R12", "stop-after-opening", "the only one of its turn"),
        (Table("R11 Y11", ""), "", "Y11", "must-open", "must open with R11"),
        (Table("R9 R12"), "", "R9", "does-not-fit", "R9 does not fit: R10 must lie"),
        (Table("R5", "R1", centre=0, layout="junior"), "", "R5", "does-not-fit", "R4 or R6 must lie"),
    ],
)
def test_refusals(table, before, move, code, words):
    reason = table.rules.refusal(table.play(before).state, move)
    assert reason.code == code
    assert words in str(table.rules.explain(table.state, move, reason))
