"""What a level of Elfer Raus can ask for."""

from collections import Counter
from collections.abc import Iterator

from game.match.conditions import Kind
from game.match.games.bounds import Bounds, Need
from game.rules.elfer.cards import number_of
from game.rules.elfer.play import Elfer
from game.rules.game import Card


class ElferBounds(Bounds[Elfer]):
    def out_of_play(self, card: Card) -> bool:
        return card in (*self._start.table, *(self._start.hand or ()))

    def most_in_a_match(self) -> dict[Kind, int]:
        rules, start = self._rules, self._start
        others = (card for card in rules.cards if not self.out_of_play(card))
        dearest = sorted(map(number_of, others), reverse=True)[: start.rivals + start.stock]
        own = start.held + start.stock
        # Someone lays or draws a card in every lap of the table.
        laps = start.rivals + own + start.stock
        return {
            Kind.RUN: own,
            Kind.HOLDS: rules.rounds * (own - 1),
            Kind.RIVALS_LEFT: rules.rounds * sum(dearest),
            Kind.STUCK: rules.rounds * laps * (rules.seats - 1),
        }

    def least_needed(self, asked: Counter[Kind]) -> Iterator[Need]:
        held = self._start.held
        yield Need(Kind.TURNS, asked[Kind.HOLDS] + asked[Kind.OUT], (Kind.HOLDS, Kind.OUT))
        yield Need(Kind.DRAWS, asked[Kind.RUN] - held, (Kind.RUN,))
        yield Need(Kind.DRAWS, asked[Kind.HOLDS] - self._rules.rounds * (held - 1), (Kind.HOLDS,))
