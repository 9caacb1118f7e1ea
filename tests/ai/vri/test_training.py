import numpy as np

from game.ai.network import Network
from game.ai.vri.brain import FILES, MASTER_FILES, Brain, shipped_brain
from game.lab.training import vri


def test_training_repeats_and_writes_networks_of_the_shipped_shapes(tmp_path, monkeypatch):
    monkeypatch.setattr(vri, "BATCHES", 2)
    monkeypatch.setattr(vri, "MASTER_BATCHES", 2)
    monkeypatch.setattr(vri, "_GAMES", 64)
    monkeypatch.setattr(vri, "_MOST_MOVES", 12)
    vri.train(tmp_path, 0)
    expert = vri.learn(0, 2)
    for name, network in zip(FILES, expert, strict=True):
        network.save(tmp_path / f"{name}.again")
    master = vri.unlearn_hoarding(Brain(*(Network.load(tmp_path / f"{name}.again") for name in FILES)), 0, 2)
    networks = (expert.policy, *master), (shipped_brain(FILES).policy, *shipped_brain())
    for name, again, shipped in zip((FILES[0], *MASTER_FILES), *networks, strict=True):
        written = Network.load(tmp_path / f"{name}.json")
        assert [part.shape for part in written.parameters] == [part.shape for part in shipped.parameters]
        assert written.weights[0].any()
        for part, same in zip(written.parameters, again.parameters, strict=True):
            assert np.allclose(part, same, atol=1e-5)


def test_the_master_starts_from_the_networks_that_it_is_given():
    expert = shipped_brain(FILES)
    for given, started in zip(expert, vri.unlearn_hoarding(expert, 0, 0), strict=True):
        for part, same in zip(given.parameters, started.parameters, strict=True):
            assert np.allclose(part, same, atol=1e-4)
