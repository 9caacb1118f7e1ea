"""A round that has been played, move by move with every card known."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.match.record import Round
from game.rules.events import Event
from game.rules.game import AnyRules, Move


class Step(NamedTuple):
    seat: int
    before: Any
    move: Move
    after: Any
    events: list[Event]


#: A match's steps, round by round.
Rounds = Sequence[Sequence[Step]]


def steps_of(rules: AnyRules, played: Round) -> Iterator[Step]:
    """Of a round that is known to keep the rules."""
    before, stocks = rules.begin(played.deal), iter(played.reshuffles)
    for move in played.moves:
        after = rules.step(before, move, lambda _pile: next(stocks))
        yield Step(rules.mover(before, move), before, move, after, rules.events(before, move, after))
        before = after
