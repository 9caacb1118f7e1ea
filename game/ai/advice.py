"""A hint as data. `game.words` puts it into words."""

from typing import NamedTuple

from game.rules.game import Card, Move


class Advice(NamedTuple):
    move: Move
    #: Names the reason. The `advice` module of each game in `words` has a sentence for every code.
    code: str
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
