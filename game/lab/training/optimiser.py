"""Gradients of a network, and the steps that climb them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Floats, Network

_MOMENTUM = 0.9
_MEMORY = 0.99
_TINY = 1e-8


class Adam:
    """Changes the given arrays in place."""

    def __init__(self, parameters: Sequence[Floats]) -> None:
        self._parameters = parameters
        self._means = [np.zeros_like(values) for values in parameters]
        self._squares = [np.zeros_like(values) for values in parameters]
        self._steps = 0

    def climb(self, gradients: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for values, mean, square, gradient in zip(
            self._parameters, self._means, self._squares, gradients, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _MEMORY) * (gradient * gradient - square)
            values += rate * mean / (np.sqrt(square) + _TINY)


def backward(network: Network, activations: Sequence[Floats], slopes: Floats) -> list[Floats]:
    """The gradient of the sum of `slopes` times the outputs, in the order of `network.parameters`."""
    weights: list[Floats] = []
    biases: list[Floats] = []
    for depth in reversed(range(len(network.weights))):
        weights.insert(0, activations[depth].T @ slopes)
        biases.insert(0, slopes.sum(axis=0))
        if depth:
            slopes = (slopes @ network.weights[depth].T) * (activations[depth] > 0)
    return weights + biases


def policy_gradient(
    network: Network,
    features: Floats,
    starts: NDArray[np.intp],
    chosen: NDArray[np.intp],
    advantages: Floats,
    entropy: float = 0.0,
) -> list[Floats]:
    """REINFORCE for a softmax over each decision's moves, as a mean over the decisions.

    `features` has a row per move. Decision i has the rows from `starts[i]` up to the next start, and
    took row `chosen[i]`. `entropy` weighs a bonus for keeping the choice open. Where the network has
    several outputs, each is a move of its own, and `starts` and `chosen` count outputs instead of rows.
    """
    activations = network.activations(features)
    scores = activations[-1].ravel()
    sizes = np.diff(starts, append=len(scores))
    scores = scores - np.maximum.reduceat(scores, starts).repeat(sizes)
    logs = scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(sizes)
    odds = np.exp(logs)
    mean_logs = np.add.reduceat(odds * logs, starts).repeat(sizes)
    slopes = -odds * (advantages.repeat(sizes) + entropy * (logs - mean_logs))
    slopes[chosen] += advantages
    return backward(
        network, activations, (slopes.reshape(len(features), -1) / len(starts)).astype(np.float32)
    )
