import pytest

from game.ui.rehearsal.monkey import tour


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing(seed):
    monkeys = list(tour(inputs=1200, seed=seed, visit=100))
    assert sum(monkey.inputs for monkey in monkeys) == 1200
    assert len({scene for monkey in monkeys for scene in monkey.scenes}) > 8
