import pytest

from game.match.seats import Help, Seat
from game.match.session import Session
from game.rules.vri import sorting
from game.rules.vri.cards import MathsCard
from game.rules.vri.tables import Tables
from game.ui.games.vri.presenter import VriPresenter
from tests.ui.table.stagehand import vri_example

IN_PRINT = [
    "pie 1/2",
    "bar 1/5",
    "1/2",
    "1/3",
    "3/4",
    "1/10",
    "0.25",
    "0.5",
    "5 %",
    "16 2/3 %",
    "50 %",
    "100 ‰",
]


def held(key, faces):
    ranks = ["8", "A", "K", "2", "Q", "3", "J", "4", "10", "5", "9", "6"]
    deck = tuple(
        MathsCard.parse(f"H{rank}", face) for rank, face in zip(ranks, reversed(faces), strict=False)
    )
    tables = Tables(deck, "", eight_suits=False)
    return [str(tables.card[card].face) for card in sorted(tables.names, key=lambda card: key(tables, card))]


def test_a_suit_is_ordered_by_what_is_printed_and_not_by_rank_or_value():
    assert held(sorting.by_suit, IN_PRINT) == IN_PRINT


def test_by_value_goes_across_notations():
    rising = ["5 %", "1/10", "pie 1/4", "0.(3)", "750 ‰"]
    assert held(sorting.by_value, rising) == rising


@pytest.mark.parametrize("help", Help)
def test_only_full_help_sorts_by_value(help):
    rules = Session.resume(vri_example(0, (Seat("Kari"), Seat("Otto")))).view(0).rules
    assert ("By value" in VriPresenter(rules).sortings(help)) == (help is Help.FULL)
