"""Endings of Elfer Raus. The stock is empty and every hand is open, so nothing is left to chance."""

from collections.abc import Sequence
from itertools import combinations, groupby
from random import Random

from game.ai.elfer.reach import can_go_out
from game.match.conditions import Kind
from game.match.levels.level import PLAYER
from game.match.levels.solver import Node
from game.match.puzzles.drafts import Draft, Goal, Solution, Workshop
from game.match.puzzles.puzzle import Theme
from game.rules.elfer.cards import BIT, COLOURS, HIGHEST, number_of, span
from game.rules.elfer.state import END
from game.rules.game import Card, Move

_FEWEST_CARDS, _MOST_CARDS = 5, 11
_LONGEST_SIDE, _LONGEST_GAP = 4, 6
_SQUEEZE_TURNS = range(1, 5)
_POINTS_PER_RIVAL = 100


def _draft(theme: Theme, reach: float, chance: Random) -> Draft:
    seats = 3 if theme is Theme.FRONTS else 2
    count = round(_FEWEST_CARDS + (_MOST_CARDS - _FEWEST_CARDS) * reach) + chance.randint(0, 1)
    count += seats - 2
    # With two seats and classic rows, rules of thumb nearly always find the fewest points.
    has_gaps = theme is Theme.GAP or (theme is Theme.BALLAST and reach > 0.5)
    loose = _gaps(count, chance) if has_gaps else _ends(count, chance)
    chance.shuffle(loose)
    # The player gets half, or with two rivals a little more than a third.
    own = min(len(loose) - seats + 1, (len(loose) + 1) // seats + chance.randint(0, 1))
    hands = [loose[:own], *(loose[own + seat :: seats - 1] for seat in range(seats - 1))]
    hands = [sorted(hand, key=BIT.__getitem__) for hand in hands]
    options = {"layout": "outside-in"} if has_gaps else {}
    return Draft(hands, _table(loose), _goals(theme, hands, chance), options)


def _ends(count: int, chance: Random) -> list[Card]:
    """The outermost cards of some sides."""
    sides = [span(colour, *ends)[:_LONGEST_SIDE] for colour in COLOURS for ends in ((1, 10), (HIGHEST, 12))]
    loose: list[Card] = []
    for side in chance.sample(sides, len(sides)):
        loose += side[: min(chance.randint(1, _LONGEST_SIDE), count - len(loose))]
    return loose


def _gaps(count: int, chance: Random) -> list[Card]:
    loose: list[Card] = []
    for colour in chance.sample(COLOURS, len(COLOURS)):
        length, first = chance.randint(3, _LONGEST_GAP), chance.randint(2, HIGHEST - _LONGEST_GAP)
        loose += span(colour, first, HIGHEST)[: min(length, count - len(loose))]
    return loose


def _table(loose: Sequence[Card]) -> str:
    rows = (groupby(span(colour, 1, HIGHEST), loose.__contains__) for colour in COLOURS)
    runs = (list(run) for row in rows for is_loose, run in row if not is_loose)
    return " ".join(f"{run[0]}-{number_of(run[-1])}" for run in runs)


def _goals(theme: Theme, hands: Sequence[Sequence[Card]], chance: Random) -> list[Goal]:
    if theme is Theme.SQUEEZE:
        card = chance.choice(hands[1])
        return [{"force": card, "turns": turns} for turns in _SQUEEZE_TURNS]
    if theme is Theme.BALLAST:
        numbers = [number_of(card) for card in hands[PLAYER]]
        sums = {sum(kept) for size in range(len(numbers)) for kept in combinations(numbers, size)}
        return [{"left": points} for points in sorted(sums)]
    return [{"out": True}]


def _opens(node: Node, move: Move) -> bool:
    """Whether a rival holds the card that follows."""
    bit = BIT.get(move, 0)
    return bool((bit << 1 | bit >> 1) & sum(node.state.hands[PLAYER + 1 :]))


def _shows(theme: Theme, solution: Solution) -> bool:
    line, crux, key, trap = solution
    if theme is Theme.DOOR:
        return _opens(crux, trap) and not _opens(crux, key)
    if theme is Theme.SPARE:
        return key == END and not _opens(crux, trap)
    if theme is Theme.GIFT:
        return _opens(crux, key)
    if theme is Theme.BALLAST:
        return bool(crux.outcome.goal[0].condition.number)
    if theme is Theme.SQUEEZE:
        last, card = line[-1]
        return last.view.rules.legal(last.state) == [card]
    return True


def _lays_itself(node: Node) -> bool:
    return node.outcome.goal[0].condition.kind is not Kind.FORCE and can_go_out(node.view)


def _burden(solution: Solution) -> int:
    return _POINTS_PER_RIVAL * (solution.crux.view.rules.seats - 2)


WORKSHOP = Workshop(
    {
        Theme.DOOR: range(550, 1000),
        Theme.SPARE: range(650, 1000),
        Theme.GIFT: range(550, 800),
        Theme.SQUEEZE: range(600, 1550),
        Theme.BALLAST: range(550, 1450),
        Theme.GAP: range(550, 1700),
        Theme.FRONTS: range(750, 1600),
    },
    _draft,
    _shows,
    _burden,
    _lays_itself,
)
