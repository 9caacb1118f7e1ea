import numpy as np

from game.ai.network import Network
from game.ai.vri.brain import FILES, shipped_brain
from game.lab.training import vri


def test_training_repeats_and_writes_networks_of_the_shipped_shapes(tmp_path, monkeypatch):
    monkeypatch.setattr(vri, "BATCHES", 2)
    monkeypatch.setattr(vri, "_GAMES", 64)
    monkeypatch.setattr(vri, "_MOST_MOVES", 12)
    vri.train(tmp_path, 0)
    for name, again, shipped in zip(FILES, vri.learn(0, 2), shipped_brain(), strict=True):
        written = Network.load(tmp_path / f"{name}.json")
        assert [part.shape for part in written.parameters] == [part.shape for part in shipped.parameters]
        assert written.weights[0].any()
        for part, same in zip(written.parameters, again.parameters, strict=True):
            assert np.allclose(part, same, atol=1e-5)
