"""A hint as data. The window puts it into words."""

from typing import NamedTuple

from game.rules.game import Card, Move


class Advice(NamedTuple):
    move: Move
    #: Names the reason. Each game's `advice` module lists its codes and their sentences.
    code: str
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
