"""Counts what a level can ask for, one move at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.match.levels.conditions import Kind
from game.match.levels.level import PLAYER
from game.rules.elfer.state import END
from game.rules.events import Drew, Event, Laid, Passed, WentOut
from game.rules.game import CALL, CATCH, Card, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.faces import Unit
from game.rules.vri.play import Vri
from game.rules.vri.state import Caught, Paired, TimedOut, Twisted

_SIGNS = {"+": Kind.SUMS, "−": Kind.DIFFERENCES, "×": Kind.PRODUCTS, "÷": Kind.PRODUCTS}


class Tally(NamedTuple):
    counts: Counter[Kind]
    #: The cards that the player has laid in this turn.
    run: int = 0
    #: The player has begun a turn and not yet ended it.
    in_turn: bool = False

    def after(self, before: View, move: Move, events: Sequence[Event], after: View, wanted: Card) -> "Tally":
        """The views are the player's, and `wanted` is the card to be forced out."""
        counts = self.counts + Counter(kind for event in events for kind in _deeds(event, before, wanted))
        if move in (CALL, CATCH):
            return self._replace(counts=counts)
        if before.turn != PLAYER:
            counts[Kind.STUCK] += not before.draws and any(isinstance(e, Drew | Passed) for e in events)
            return Tally(counts)
        run = self.run + any(isinstance(event, Laid) for event in events)
        counts[Kind.TURNS] += not self.in_turn
        counts[Kind.RUN] = max(counts[Kind.RUN], run)
        counts[Kind.HOLDS] += move == END and len(before.legal) > 1
        return Tally(counts, run, True) if after.turn == PLAYER else Tally(counts)


def _deeds(event: Event, before: View, wanted: Card) -> Iterator[Kind]:
    if event.seat != PLAYER:
        if isinstance(event, Laid) and wanted in event.cards:
            yield Kind.FORCE
    elif isinstance(event, Drew):
        yield Kind.DRAWS
    elif isinstance(event, WentOut) and all(before.counts):
        yield Kind.OUT
    elif isinstance(event, Paired):
        yield from (Kind.PAIRS, _SIGNS[event.equation.sign])
    elif isinstance(event, Twisted):
        yield Kind.TWISTS
    elif isinstance(event, Caught | TimedOut):
        yield Kind.LAPSES
    elif isinstance(event, Laid) and isinstance(before.rules, Vri):
        yield from _arithmetic(before.rules, event.cards, before.table[-1])


def _arithmetic(rules: Vri, names: tuple[Card, ...], top: Card) -> Iterator[Kind]:
    cards, target = [rules.tables.card[name] for name in names], rules.tables.card[top]
    if len(cards) == 1:
        yield Kind.SINGLES
        if is_eight(names[0]) or cards[0].value != target.value:
            return
        yield Kind.EQUALS
    if any(card.value.denominator % 3 == 0 for card in cards):
        yield Kind.THIRDS
    if any(card.face.unit is Unit.PER_MILLE for card in (*cards, target)):
        yield Kind.PER_MILLE
