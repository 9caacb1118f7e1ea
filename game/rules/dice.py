"""Chance that is the same on every machine and in every version of Python."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

# A throw reduces 128 bits to a small range, so its bias is below 2**-100.
_BYTES_PER_THROW = 16


class Dice:
    """A stream of throws that depends on its name alone, such as `Dice("deal", 42, 1)`."""

    def __init__(self, *name: int | str) -> None:
        self._name = "/".join(map(str, name))
        self._throws = 0

    def below(self, limit: int) -> int:
        self._throws += 1
        digest = hashlib.sha256(f"{self._name}/{self._throws}".encode()).digest()
        return int.from_bytes(digest[:_BYTES_PER_THROW], "big") % limit

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
