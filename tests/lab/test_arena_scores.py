import random
from array import array

import pytest

from game.lab.arena_rounds import Contest, PlayedRound
from game.lab.arena_scores import share_interval, standings
from game.rules.game import Result


def test_wins_follow_the_entry_round_the_table_and_shared_ones_are_split():
    results = [Result((0, 4), (1, 2)), Result((6, 0), (2, 1)), Result((3, 3), (1, 1)), None]
    times = (array("d", [0.001, 0.002, 0.009]), array("d"))
    outcomes = [PlayedRound(index, result, times, None) for index, result in enumerate(results)]
    first, second = standings(Contest("vri", ("a", "b"), 4), outcomes)
    assert (first.wins, first.share, first.mean_points) == (2.5, 2.5 / 3, 1)
    assert (second.wins, second.mean_points, second.ms_per_move) == (0.5, 13 / 3, None)
    assert (first.decisions, first.ms_per_move) == (12, pytest.approx((4, 2, 9)))


def test_with_one_round_a_deal_it_is_the_agresti_coull_interval():
    assert share_interval([[1]] * 81 + [[0]] * 182) == pytest.approx((0.2552, 0.3663), abs=1e-4)


def test_repeats_of_a_deal_add_no_certainty_and_luck_that_cancels_does():
    single = share_interval([[1], [0]] * 50)
    assert share_interval([[1, 1], [0, 0]] * 50) == pytest.approx(single)
    assert share_interval([[1, 0]] * 100) == pytest.approx((0.4815, 0.5185), abs=1e-3)


@pytest.mark.parametrize(("deals", "chances"), [(5, (0.5, 0.5)), (40, (0.1, 0.9)), (60, (0.9, 1.0))])
def test_the_interval_covers_the_true_share(deals, chances):
    dice, covered = random.Random(1), 0
    for _ in range(1000):
        sample = [[dice.random() < chance for _ in range(4)] for chance in dice.choices(chances, k=deals)]
        low, high = share_interval(sample)
        covered += low <= sum(chances) / 2 <= high
    assert covered >= 935
