"""What a level of Vri Åtter can ask for."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from game.match.conditions import Kind
from game.match.games.bounds import Bounds, Need, Start
from game.rules.vri.cards import is_eight
from game.rules.vri.play import Vri

_BY_SIGN = (Kind.SUMS, Kind.DIFFERENCES, Kind.PRODUCTS)
_SINGLE = (Kind.EQUALS, Kind.TWISTS)
_PLAYS = (Kind.PAIRS, *_BY_SIGN, *_SINGLE)
_SHEDDING = (Kind.OUT, Kind.LEFT)


class VriBounds(Bounds[Vri]):
    def option_lacking(self, kind: Kind) -> str:
        if kind is Kind.PRODUCTS and "×" not in self._rules.signs:
            return 'pairs = "all"'
        if kind in (Kind.PAIRS, Kind.SUMS, Kind.DIFFERENCES) and not self._rules.signs:
            return 'pairs = "add-subtract"'
        return "per_mille = true" if kind is Kind.PER_MILLE and not self._rules.options["per_mille"] else ""

    def most_in_a_match(self) -> dict[Kind, int]:
        # The pile comes back as stock, so all but its top card can be drawn, and again and again.
        return {Kind.RIVALS_LEFT: self._rules.rounds * (len(self._rules.cards) - 1)}

    def least_needed(self, asked: Counter[Kind]) -> Iterator[Need]:
        yield from _for_plays(asked, self._rules, self._start)
        yield from _for_shedding(asked, self._rules, self._start)


def _for_plays(asked: Counter[Kind], rules: Vri, start: Start) -> Iterator[Need]:
    """A turn of Vri Åtter has one play."""
    pairs = max(asked[Kind.PAIRS], sum(asked[kind] for kind in _BY_SIGN))
    singles, dealt = sum(asked[kind] for kind in _SINGLE), rules.rounds * start.held
    yield Need(Kind.TURNS, rules.rounds, ())
    yield Need(Kind.TURNS, pairs + singles, _PLAYS)
    yield Need(Kind.DRAWS, 2 * pairs + singles - dealt, _PLAYS)
    yield Need(Kind.SINGLES, singles, _SINGLE)
    for kind in (Kind.THIRDS, Kind.PER_MILLE):
        yield Need(Kind.TURNS, asked[kind], (kind,))
        yield Need(Kind.DRAWS, asked[kind] - dealt, (kind,))
        yield Need(Kind.SINGLES, 0 if rules.signs else asked[kind], (kind,))
    if start.hand:
        thirds = sum(rules.tables.card[card].value.denominator % 3 == 0 for card in start.hand)
        yield Need(Kind.DRAWS, asked[Kind.THIRDS] - thirds, (Kind.THIRDS,))
        yield Need(Kind.DRAWS, asked[Kind.TWISTS] - sum(map(is_eight, start.hand)), (Kind.TWISTS,))


def _for_shedding(asked: Counter[Kind], rules: Vri, start: Start) -> Iterator[Need]:
    """A win alone sheds nothing, since a blocked round is won with cards in hand."""
    dealt = rules.rounds * start.held
    cards = max(asked[Kind.OUT] * start.held, dealt - asked.get(Kind.LEFT, dealt))
    if not rules.signs:
        yield Need(Kind.TURNS, cards, _SHEDDING)
        yield Need(Kind.SINGLES, cards, _SHEDDING)
        return
    yield Need(Kind.TURNS, ceil(cards / 2), _SHEDDING)
    if asked.get(Kind.SINGLES) == 0 and (asked[Kind.OUT] or asked.get(Kind.LEFT) == 0):
        # Pairs alone never empty an odd hand.
        yield Need(Kind.DRAWS, start.held % 2, (*_SHEDDING, Kind.SINGLES))
