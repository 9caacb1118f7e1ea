"""Puzzles of Vri Åtter: ways through one's own hand, and traps for an opponent whose hand is open."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import cast

from game.match.catalogue import rules_for
from game.match.levels.habits import Habit
from game.match.levels.level import PLAYER
from game.match.puzzles.drafts import Draft, Goal, Solution, Workshop
from game.match.puzzles.puzzle import Theme
from game.rules.game import Card
from game.rules.vri.cards import is_eight
from game.rules.vri.faces import Unit
from game.rules.vri.play import Vri
from game.rules.vri.state import Play, VriState

#: Per mille is kept for the harder puzzles of each theme.
_PER_MILLE_FROM = 0.35
_STONES = (4, 5)
_BYSTANDERS_CARDS = 2
_POINTS = {"pair": 35, "product": 60, "third": 20, "per mille": 12}


class _Dealer:
    """Takes the cards for a draft out of one deck, so that they can be laid one on the other."""

    def __init__(self, options: Mapping[str, object], chance: Random) -> None:
        self._rules, self._chance = cast(Vri, rules_for("vri", 2, options)), chance
        self._tables = self._rules.tables
        self._free = self._tables.mask_of(self._tables.names)
        (self.start,) = self.any(1)
        self._top, self._suit = self.start, self._tables.suit[self.start]

    def any(self, count: int, eights: bool = False) -> list[Card]:
        kind = self._tables.eights if eights else ~self._tables.eights
        cards = self._chance.sample(self._tables.cards_of(self._free & kind), count)
        self._free &= ~self._tables.mask_of(cards)
        return cards

    def play(self, size: int) -> list[Card]:
        """One card or a pair that fits on the last play. Size 0 is a twist."""
        if not size:
            (self._top,), self._suit = self.any(1, eights=True), self._chance.choice(self._tables.suits)
            return [self._top]
        state = VriState((self._free & ~self._tables.eights, 0), (self._top,), (), PLAYER, self._suit)
        plays = [Play.parse(move).cards for move in self._rules.legal(state)[:-1]]
        fitting = [cards for cards in plays if len(cards) == size]
        # A card of the same value in another suit is rare among all that fit, and is what makes a path.
        crossing = [cards for cards in fitting if self._tables.suit[cards[0]] != self._suit]
        choices = (self._chance.random() < 0.5 and crossing) or fitting or [tuple(self.any(size))]
        cards = self._chance.choice(choices)
        self._free &= ~self._tables.mask_of(cards)
        self._top, self._suit = cards[-1], self._tables.suit[cards[-1]]
        return list(cards)


def _draft(theme: Theme, reach: float, chance: Random) -> Draft:
    pairs = {Theme.STONES: "none", Theme.SIGNS: "all"}.get(theme, "add-subtract")
    options = {"pairs": pairs, "per_mille": reach >= _PER_MILLE_FROM}
    dealer = _Dealer(options, chance)

    def between(least: int, most: int) -> int:
        return min(most, int(least + (most - least) * reach + chance.random()))

    if theme in (Theme.DEAD_END, Theme.EIGHT):
        own = dealer.play(chance.randint(1, 2)) + dealer.any(between(2, 5))
        rival = dealer.any(between(2, 4))
        goal: Goal = {"stuck": 1}
        if theme is Theme.EIGHT:
            rival += dealer.any(1, eights=True)
            goal = {"force": rival[-1]}
        goals = [{**goal, "turns": turns} for turns in range(1, between(1, 2) + 1)]
        return Draft([own, rival], dealer.start, goals, options)
    if theme is Theme.STONES:
        sizes = [1] * between(*_STONES)
    elif theme is Theme.TWIST:
        sizes = [chance.randint(1, 2) for _ in range(between(2, 3))]
        sizes.insert(chance.randrange(len(sizes)), 0)
    else:
        sizes = [2] * (between(2, 3) if theme is Theme.DUEL else between(2, 4))
        sizes[chance.randrange(len(sizes))] = chance.randint(1, 2)
    own, rival = [], []
    for turn, size in enumerate(sizes):
        rival += dealer.play(1) if turn and theme is Theme.DUEL else []
        own += dealer.play(size)
    goals = [{"out": True, "turns": turns} for turns in range(2, len(sizes) + 1)]
    if theme is Theme.DUEL:
        return Draft([own, rival + dealer.any(between(1, 2))], dealer.start, goals, options)
    return Draft([own, dealer.any(_BYSTANDERS_CARDS)], dealer.start, goals, options, Habit.HOARDER)


def _sums(solution: Solution) -> Iterator[str]:
    """The sign of each of the player's pairs."""
    for node, move in solution.line:
        cards = Play.parse(move).cards
        if node.state.turn == PLAYER and len(cards) == 2:
            equation = cast(Vri, node.view.rules).equation(*cards, node.view.table[-1])
            assert equation is not None
            yield equation.sign


def _shows(theme: Theme, solution: Solution) -> bool:
    if theme is Theme.TWIST:
        return any(Play.parse(move).twist for _, move in solution.line)
    if theme is Theme.SIGNS:
        return not set(_sums(solution)).isdisjoint("×÷")
    if theme is Theme.CHAIN:
        return any(_sums(solution))
    if theme is Theme.EIGHT:
        # Laid in a pair, it would not be the only card that fits.
        return is_eight(Play.parse(solution.line[-1][1]).cards[0]) and "," not in solution.line[-1][1]
    return True


def _burden(solution: Solution) -> int:
    """The arithmetic."""
    start = solution.line[0][0].view
    cards = [cast(Vri, start.rules).tables.card[name] for name in (*start.hand, start.table[-1])]
    signs = list(_sums(solution))
    counts = {
        "pair": len(signs),
        "product": sum(sign in "×÷" for sign in signs),
        "third": sum(card.value.denominator % 3 == 0 for card in cards),
        "per mille": sum(card.face.unit is Unit.PER_MILLE for card in cards),
    }
    return sum(_POINTS[what] * count for what, count in counts.items())


WORKSHOP = Workshop(
    {
        Theme.STONES: range(750, 1000),
        Theme.CHAIN: range(550, 1650),
        Theme.DEAD_END: range(500, 1300),
        Theme.EIGHT: range(500, 1400),
        Theme.TWIST: range(650, 1200),
        Theme.DUEL: range(550, 1550),
        Theme.SIGNS: range(900, 1700),
    },
    _draft,
    _shows,
    _burden,
)
