from collections import Counter

import pytest

from game.ui.rehearsal import monkey
from game.ui.rehearsal.monkey import Leak, check_growth, tour


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing_and_leaves_no_app_behind(seed):
    scenes = sum((visit.scenes for visit in tour(inputs=1200, seed=seed, visit=100)), Counter())
    assert scenes.total() == 1200
    assert len(scenes) > 8


def test_an_app_that_is_kept_alive_fails_the_tour(monkeypatch):
    kept = []
    monkeypatch.setattr(monkey, "all_screens", lambda: {"title": kept.append})
    with pytest.raises(Leak, match="still holds the app"):
        list(tour(inputs=1, seed=1, visit=1))


def test_steady_growth_fails_but_caches_that_fill_and_a_passing_peak_do_not():
    assert check_growth([60, 90, 120, 121, 120, 122, 121, 190, 122]) == 1
    with pytest.raises(Leak, match="from 120 to 135 MB"):
        check_growth(range(100, 145, 5))
