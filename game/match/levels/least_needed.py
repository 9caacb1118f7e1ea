"""The fewest turns, draws and single cards in which a level's conditions could be met."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from game.match.levels.conditions import Kind
from game.rules.game import AnyRules, Card
from game.rules.vri.cards import is_eight
from game.rules.vri.play import Vri

_BY_SIGN = (Kind.SUMS, Kind.DIFFERENCES, Kind.PRODUCTS)
_SINGLE = (Kind.EQUALS, Kind.TWISTS)
_PLAYS = (Kind.PAIRS, *_BY_SIGN, *_SINGLE)
_SHEDDING = (Kind.OUT, Kind.LEFT)


class Start(NamedTuple):
    """How each round begins."""

    #: The number of cards in the player's hand, in all other hands, and in the stock.
    held: int
    rivals: int
    stock: int
    table: tuple[Card, ...]
    #: The player's cards, if they are the same in every match.
    hand: tuple[Card, ...] | None


class Need(NamedTuple):
    ceiling: Kind
    least: int
    causes: tuple[Kind, ...]


def least_needed(asked: Counter[Kind], rules: AnyRules, start: Start) -> Iterator[Need]:
    yield Need(Kind.TURNS, asked[Kind.ROUNDS], (Kind.ROUNDS,))
    if not rules.options.get("play_on"):
        # The opponents may have a lap before the player's first turn of each round.
        yield Need(Kind.TURNS, ceil(asked[Kind.STUCK] / (rules.seats - 1)) - rules.rounds, (Kind.STUCK,))
    if isinstance(rules, Vri):
        yield from _for_plays(asked, rules, start)
        yield from _for_shedding(asked, rules, start)
    else:
        yield Need(Kind.TURNS, asked[Kind.HOLDS] + asked[Kind.OUT], (Kind.HOLDS, Kind.OUT))
        yield Need(Kind.DRAWS, asked[Kind.RUN] - start.held, (Kind.RUN,))
        yield Need(Kind.DRAWS, asked[Kind.HOLDS] - rules.rounds * (start.held - 1), (Kind.HOLDS,))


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
