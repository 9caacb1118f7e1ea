"""A small network that turns rows of features into scores, and its weights as plain JSON."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.shipped import ASSETS

Floats = NDArray[np.float32]

WEIGHTS = ASSETS / "weights"
_DECIMALS = 5


class Network(NamedTuple):
    """Dense layers with a rectifier between each and the next."""

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]

    @classmethod
    def fresh(cls, sizes: Sequence[int], random: np.random.Generator) -> "Network":
        """Untrained, such as `(32, 32, 1)`. The last layer is faint, so all scores start out alike."""
        weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape) for shape in pairwise(sizes)]
        weights[-1] *= 0.1
        biases = (np.zeros(size, np.float32) for size in sizes[1:])
        return cls(tuple(layer.astype(np.float32) for layer in weights), tuple(biases))

    @property
    def parameters(self) -> list[Floats]:
        return [*self.weights, *self.biases]

    def activations(self, features: Floats) -> list[Floats]:
        """The input and every layer's output, one row for each row of features."""
        layers = [features]
        for depth, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True), 1):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(layer if depth == len(self.weights) else np.maximum(layer, 0, out=layer))
        return layers

    def scores(self, features: Floats) -> Floats:
        """The first output for each row of features."""
        return self.activations(features)[-1][:, 0]

    def save(self, path: Path) -> None:
        layers = (
            json.dumps({"weights": _rounded(weights), "biases": _rounded(biases)}, separators=(",", ":"))
            for weights, biases in zip(self.weights, self.biases, strict=True)
        )
        path.write_text("[\n" + ",\n".join(layers) + "\n]\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> "Network":
        layers = json.loads(path.read_text(encoding="utf-8"))
        return cls(
            tuple(np.array(layer["weights"], np.float32) for layer in layers),
            tuple(np.array(layer["biases"], np.float32) for layer in layers),
        )


@cache
def shipped(name: str) -> Network:
    return Network.load(WEIGHTS / f"{name}.json")


def _rounded(values: Floats) -> object:
    return values.astype(np.float64).round(_DECIMALS).tolist()
