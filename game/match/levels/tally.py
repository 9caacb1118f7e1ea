"""Counts what a level can ask for, one move at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.match.catalogue import GAMES
from game.match.conditions import Kind
from game.match.levels.level import PLAYER
from game.rules.events import Drew, Event, Laid, Passed, WentOut
from game.rules.game import CALL, CATCH, Card, Move, View


class Tally(NamedTuple):
    counts: Counter[Kind]
    #: The cards that the player has laid in this turn.
    run: int = 0
    #: The player has begun a turn and not yet ended it.
    in_turn: bool = False

    def after(self, before: View, move: Move, events: Sequence[Event], after: View, wanted: Card) -> "Tally":
        """The views are the player's, and `wanted` is the card to be forced out."""
        counts = self.counts + Counter(
            kind for event in events for kind in _common_deeds(event, before, wanted)
        )
        counts.update(GAMES[before.rules.name].deeds(before, move, events))
        if move in (CALL, CATCH):
            return self._replace(counts=counts)
        if before.turn != PLAYER:
            counts[Kind.STUCK] += not before.draws and any(isinstance(e, Drew | Passed) for e in events)
            return Tally(counts)
        run = self.run + any(isinstance(event, Laid) for event in events)
        counts[Kind.TURNS] += not self.in_turn
        counts[Kind.RUN] = max(counts[Kind.RUN], run)
        return Tally(counts, run, True) if after.turn == PLAYER else Tally(counts)


def _common_deeds(event: Event, before: View, wanted: Card) -> Iterator[Kind]:
    if event.seat != PLAYER:
        if isinstance(event, Laid) and wanted in event.cards:
            yield Kind.FORCE
    elif isinstance(event, Drew):
        yield Kind.DRAWS
    elif isinstance(event, WentOut) and all(before.counts):
        yield Kind.OUT
