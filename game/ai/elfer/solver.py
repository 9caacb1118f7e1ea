"""Solves the ending for two players once the stock is empty, when both know every card.

One card a turn is enough to consider. Whoever wins by laying several can lay them turn by turn instead,
and the rival can do nothing in between that it could not have done in one turn afterwards.
"""

from game.ai.elfer.reach import elfer, free_run
from game.rules.elfer.cards import BIT, HIGHEST, every, mask_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END
from game.rules.game import Move, View

_POSITIONS = 20_000


class _TooBig(Exception):
    pass


class _Solver:
    def __init__(self, rules: Elfer, hands: tuple[int, int], centre: int, budget: int) -> None:
        self._rules, self._hands, self._centre, self._budget = rules, hands, centre, budget
        self._known: dict[int, bool] = {}
        #: Cards that a rival's card follows at once, and cards that one follows sooner or later.
        self._keys = self._blockers = rules.deck
        if centre:
            self._low, self._high = every(*range(1, centre + 1)), every(*range(centre, HIGHEST + 1))
            self._keys = sum(hands[seat] & self._before(hands[1 - seat]) for seat in (0, 1))
            self._blockers = sum(hands[seat] & self._all_before(hands[1 - seat]) for seat in (0, 1))

    def _before(self, cards: int) -> int:
        return cards << 1 & self._low | cards >> 1 & self._high

    def _all_before(self, cards: int) -> int:
        found = 0
        while cards := self._before(cards):
            found |= cards
        return found

    def goes_out(self, table: int, seat: int) -> bool:
        if self._centre:
            return not self._blockers & self._hands[1 - seat] & ~table
        hand = self._hands[seat] & ~table
        return free_run(self._rules, hand, table, 0) == hand

    def wins(self, table: int, seat: int) -> bool:
        """Whether the seat that begins a turn here wins by force."""
        known = self._known.get(position := table << 1 | seat)
        if known is None:
            if len(self._known) >= self._budget:
                raise _TooBig
            known = self._known[position] = self.goes_out(table, seat) or self._has_win(table, seat)
        return known

    def _has_win(self, table: int, seat: int) -> bool:
        fitting = self._rules.fitting(table, self._centre)
        cards = fitting & self._hands[seat]
        if not cards:
            return not self.wins(table, 1 - seat)
        spare = cards & ~self._keys
        if spare and cards != fitting:
            # A key is worth giving up early only to keep a stuck rival from passing.
            cards = spare
        if cards & spare & self._blockers:
            # Spare cards that lead nowhere will keep, and one of them is as good as another.
            cards &= self._blockers
        elif spare:
            cards = cards & ~spare | spare & -spare
        while cards:
            card = cards & -cards
            if not self.wins(table | card, 1 - seat):
                return True
            cards ^= card
        return False

    def wins_after(self, table: int, move: Move) -> bool:
        """For seat 0, which may end its turn after the move."""
        if move == END:
            return not self.wins(table, 1)
        return self.goes_out(table | BIT[move], 0) or not self.wins(table | BIT[move], 1)


def winning_moves(view: View, budget: int = _POSITIONS) -> list[Move] | None:
    """The moves that win by force. None if cards are hidden, or `budget` positions are too few."""
    view, rules = elfer(view)
    if rules.seats > 2 or view.stock or view.closed or (view.draws and not view.laid):
        return None
    hand, table = mask_of(view.hand), mask_of(view.table)
    solver = _Solver(rules, (hand, rules.deck & ~table & ~hand), view.centre, budget)
    try:
        return [move for move in view.legal if solver.wins_after(table, move)]
    except _TooBig:
        return None
