import numpy as np
import pytest

from game.ai.network import Network
from game.lab.training.optimiser import Adam, policy_gradient


def test_weights_survive_their_file(tmp_path):
    network = Network.fresh((5, 4, 2), np.random.default_rng(0))
    network.save(tmp_path / "net.json")
    for kept, loaded in zip(network.parameters, Network.load(tmp_path / "net.json").parameters, strict=True):
        assert loaded == pytest.approx(kept, abs=1e-5)


@pytest.mark.parametrize("outputs", [1, 2])
def test_the_policy_gradient_is_the_slope_of_its_objective(outputs):
    random = np.random.default_rng(1)
    network = Network.fresh((3, 4, outputs), random)
    features = random.normal(size=(5, 3))
    starts, chosen, advantages = outputs * np.array([0, 2]), outputs * np.array([1, 4]), np.array([1.0, -0.5])

    def objective():
        scores = network.activations(features)[-1].ravel()
        logs = np.concatenate([part - np.log(np.exp(part).sum()) for part in np.split(scores, starts[1:])])
        return (advantages @ logs[chosen] - 0.3 * np.exp(logs) @ logs) / 2

    gradients = policy_gradient(network, features, starts, chosen, advantages, entropy=0.3)
    for values, gradient in zip(network.parameters, gradients, strict=True):
        for place in np.ndindex(values.shape):
            before = objective()
            values[place] += 1e-4
            assert (objective() - before) / 1e-4 == pytest.approx(gradient[place], abs=2e-3)
            values[place] -= 1e-4


def test_adam_climbs_to_the_top():
    place = np.zeros(2, np.float32)
    adam = Adam([place])
    for _ in range(300):
        adam.climb([np.array([3, -1], np.float32) - place], 0.05)
    assert place == pytest.approx([3, -1], abs=0.05)
