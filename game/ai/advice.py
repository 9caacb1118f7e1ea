"""A hint as data. The window puts it into words."""

from typing import NamedTuple

from game.rules.game import Card, Move


class Advice(NamedTuple):
    move: Move
    #: Names the reason. The `reasons` module of each game in `ui.games` has a sentence for every code.
    code: str
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
