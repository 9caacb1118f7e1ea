import numpy as np
import pytest

from game.ai.catalogue import choose
from game.lab.duels import duels, named
from game.lab.training import vri as self_play
from game.lab.training.responses import elfer, trials, vri


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(elfer, "_DEALS", 32)
    monkeypatch.setattr(self_play, "_GAMES", 96)


def test_training_teaches_an_untrained_network_to_beat_its_twin():
    blank = trials._PLAYERS["vri", "untrained"]
    assert blank.wins(blank, 300, 1).mean() == pytest.approx(0.5, abs=0.08)
    assert blank.trained(blank, 14, 0).wins(blank, 300, 1).mean() > 0.58


def test_only_the_first_seat_learns_and_is_counted():
    master, weak = (trials._PLAYERS["elfer", name] for name in ("master", "table-expert"))
    *_, players = elfer._Duels(weak.network, master.network, np.random.default_rng(0)).decisions()
    assert set(players % 2) == {0}
    assert master.wins(weak, 400, 0).mean() > 0.5 > weak.wins(master, 400, 0).mean()


def test_the_stand_in_for_the_vri_expert_is_the_expert():
    def checked(view, seed):
        move = trials._PLAYERS["vri", "expert"].choose(view, seed)
        assert vri.sure_wins(view) or move == choose("expert", view, seed)
        return move

    duels("vri", checked, named("casual"), deals=3, rounds=1, seed=0)


def test_a_response_is_trained_once_and_measured_at_a_real_table(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "TRIALS", {"short": trials.Trial("elfer", "master", "master", 1, 20, 1)})
    monkeypatch.setattr(trials, "named", lambda bot: named("casual"))
    lines = list(trials.report("short", tmp_path))
    assert [line.rsplit(" of ", 1)[1] for line in lines] == ["20", "2"]
    monkeypatch.delattr(elfer.Response, "trained")
    assert list(trials.report("short", tmp_path)) == lines
