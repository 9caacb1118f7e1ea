"""Coarse checks that the shipped weights and the training work. The arena measures real strength."""

from functools import partial

import numpy as np
import pytest

from game.ai.elfer import casual, expert, policy, styles
from game.ai.elfer.outlook import outlook
from game.ai.elfer.playouts import TO_THE_END, fresh_tables, play_out
from game.ai.network import shipped
from game.lab.training import elfer as training
from game.rules.elfer.play import Elfer


@pytest.mark.parametrize(("seats", "layout"), [(2, "classic"), (4, "classic"), (4, "outside-in")])
@pytest.mark.parametrize("network_for", [policy.experts_network, policy.masters_network])
def test_each_shipped_policy_beats_dumpers_and_the_outlook_foresees_it(network_for, seats, layout):
    random = np.random.default_rng(0)
    tables = fresh_tables(Elfer(seats, {"layout": layout}), 300, random)
    by_player = np.tile([styles.LEARNED, *[list(styles.STYLES).index("dumper")] * (seats - 1)], 300)
    foreseen = outlook(tables, by_player).chances[:, 0].mean()
    learned = partial(policy.decide, network_for(tables.rules))
    play_out(tables, by_player, random.integers(styles.LUCKS, size=300), TO_THE_END, learned)
    won = (tables.winner == 0).mean()
    assert won > 0.7
    assert foreseen == pytest.approx(won, abs=0.1)


def test_training_repeats_for_a_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_DEALS", 16)
    monkeypatch.setattr(training, "_TRIALS", 1)
    short = training.Term(2, 0.4)
    monkeypatch.setattr(training, "COURSES", [training.COURSES[-1]._replace(expert=short, master=short)])
    written = []
    for seed in (0, 0, 1):
        training._take(training.COURSES[0], tmp_path, seed)
        written.append([path.read_text() for path in sorted(tmp_path.iterdir())])
    assert len(written[0]) == 3
    assert written[0] == written[1] != written[2]


def test_a_widened_network_starts_out_with_the_same_answers():
    random = np.random.default_rng(0)
    narrow, pupil = shipped("elfer-duel"), training._Pupil((policy.FEATURES, 128, 48, 2), random)
    features = random.integers(12, size=(50, policy.FEATURES)).astype(np.float32)
    pupil.calibrate(features)
    pupil.adopt(narrow)
    assert pupil.network.activations(features)[-1] == pytest.approx(
        narrow.activations(features)[-1], abs=1e-3
    )


@pytest.mark.parametrize("seats", [2, 3])
def test_the_expert_plays_the_policy_with_no_handicap(positions, seats):
    views = [view for deal in range(4) for _, view in positions(Elfer(seats, {}), deal, [casual])]
    liked = [expert.plans(view, policy.experts_network(view.rules))[0].move for view in views]
    assert [expert.choose(view, 0, None) for view in views] == liked
