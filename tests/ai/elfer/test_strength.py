"""Coarse checks that the shipped weights and the training work. The arena measures real strength."""

import numpy as np
import pytest

from game.ai.elfer import casual, expert, styles
from game.ai.elfer.outlook import outlook
from game.ai.elfer.playouts import TO_THE_END, fresh_tables, play_out
from game.lab.training import elfer as training
from game.rules.elfer.play import Elfer


@pytest.mark.parametrize(("seats", "layout"), [(2, "classic"), (4, "classic"), (4, "outside-in")])
def test_the_shipped_policy_beats_dumpers_and_the_outlook_foresees_it(seats, layout):
    random = np.random.default_rng(0)
    tables = fresh_tables(Elfer(seats, {"layout": layout}), 300, random)
    by_player = np.tile([styles.LEARNED, *[list(styles.STYLES).index("dumper")] * (seats - 1)], 300)
    foreseen = outlook(tables, by_player).chances[:, 0].mean()
    play_out(tables, by_player, random.integers(styles.LUCKS, size=300), TO_THE_END)
    won = (tables.winner == 0).mean()
    assert won > 0.7
    assert foreseen == pytest.approx(won, abs=0.1)


def test_training_repeats_for_a_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_DEALS", 16)
    monkeypatch.setattr(training, "_TRIALS", 1)
    monkeypatch.setattr(training, "COURSES", [training.COURSES[-1]._replace(updates=2)])
    written = []
    for seed in (0, 0, 1):
        training.train(tmp_path, seed)
        written.append([path.read_text() for path in sorted(tmp_path.iterdir())])
    assert len(written[0]) == 2
    assert written[0] == written[1] != written[2]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_expert_plays_the_policy_with_no_handicap(positions, seats):
    views = [view for deal in range(4) for _, view in positions(Elfer(seats, {}), deal, [casual])]
    assert [expert.choose(view, 0, None) for view in views] == [expert.plans(view)[0].move for view in views]
