"""A hint: the master's move, and a reason that is a fact about what the seat can see.

`{c0}` is the first of an advice's cards and `{n0}` the first of its numbers. "The suit" is the one to
follow after the move. A card is unseen if it is neither in the hand nor in the pile.
"""

from collections.abc import Callable, Iterator

from game.ai.advice import Advice
from game.ai.vri import master
from game.ai.vri.brain import DRAW_LIMIT
from game.ai.vri.judge import move_chances
from game.ai.vri.proof import answers, sure_wins
from game.ai.vri.seat import is_endless, next_seat, plays_of, rules_of, vri_view
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import PASS, Play


def advise(view: View) -> Advice:
    """Where the master would draw only to collect cards, it is the best way to lay."""
    advice = explain(view, master.choose(view, 0, None))
    plays = plays_of(view)
    has_cause = advice.code in ("awaited-suit", "saves-eight") and len(view.hand) <= DRAW_LIMIT
    if not plays or advice.move in plays or has_cause or is_endless(view):
        return advice
    return explain(view, max(plays, key=move_chances(view, 0).__getitem__))


def explain(view: View, move: Move) -> Advice:
    """The weightiest true reason for a legal move."""
    facts = _Facts(view, move)
    reasons = facts.for_idling() if move in (DRAW, PASS) else facts.for_laying()
    return next(reasons, Advice(move, "judgement"))


class _Facts:
    def __init__(self, view: View, move: Move) -> None:
        self._view, self._move, self._plays = vri_view(view), move, plays_of(view)
        self._tables = tables = rules_of(view).tables
        self._hand = tables.mask_of(view.hand)
        self._unseen = tables.mask_of(tables.names) & ~self._hand & ~tables.mask_of(view.table)

    def for_idling(self) -> Iterator[Advice]:
        move, plays = self._move, self._plays.values()
        if not plays:
            yield Advice(move, "nothing-fits")
        if move == DRAW and self._next_awaits_suit():
            yield Advice(move, "awaited-suit")
        if all(any(map(is_eight, play.cards)) for play in plays):
            yield Advice(move, "saves-eight")

    def for_laying(self) -> Iterator[Advice]:
        move, play, tables = self._move, self._plays[self._move], self._tables
        kept = self._kept(play)
        if move in sure_wins(self._view):
            yield Advice(move, "sure-win" if kept else "goes-out")
        if self._suit(play) != self._view.suit and self._next_awaits_suit():
            yield Advice(move, "awaited-suit")
        if len(play.cards) == 2:
            yield Advice(move, "pair", (*play.cards, self._view.table[-1]))
        if len(self._plays) == 1:
            yield Advice(move, "only-play", play.cards)
        suit, rival = self._suit(play), next_seat(self._view)
        if suit in self._drawn_on(rival) and any(self._suit(other) != suit for other in self._plays.values()):
            yield Advice(move, "next-drew", numbers=(rival,))
        held = {name: (kept & cards).bit_count() for name, cards in tables.of_suit.items()}
        if play.twist and 0 < held[suit] == max(held.values()):
            yield Advice(move, "longest-suit", numbers=(held[suit],))
        if kept.bit_count() == 2 and self._stands_out(self._pair_targets):
            yield from self._some("keeps-pair", self._pair_targets(play), *tables.cards_of(kept))
        if self._stands_out(self._answered):
            yield from self._some("keeps-answers", self._answered(play))
            if not kept & tables.eights:
                yield Advice(move, "answers-all")
        if self._stands_out(lambda other: -self._followers(other)):
            if not (followers := self._followers(play)):
                yield Advice(move, "none-follows")
            if 2 * followers < self._unseen.bit_count():
                yield from self._some("hard-to-follow", followers)
        if kept & tables.eights and not play.twist:
            yield Advice(move, "keeps-eight", (tables.cards_of(kept & tables.eights)[0],))
        if held[suit]:
            yield Advice(move, "keeps-suit", numbers=(held[suit],))

    def _some(self, code: str, number: int, *cards: str) -> Iterator[Advice]:
        """A share of the unseen cards, which is worth a figure only if it is neither none nor all."""
        if 0 < number < self._unseen.bit_count():
            yield Advice(self._move, code, cards, (number, self._unseen.bit_count()))

    def _stands_out(self, measure: Callable[[Play], int]) -> bool:
        """Whether no single card does better than the move, and some other card does worse."""
        marks = [measure(play) for play in self._plays.values() if len(play.cards) == 1]
        return min(marks) < max(marks) == measure(self._plays[self._move])

    def _kept(self, play: Play) -> int:
        return self._hand & ~self._tables.mask_of(play.cards)

    def _suit(self, play: Play) -> str:
        return play.twist or self._tables.suit[play.cards[-1]]

    def _pair_targets(self, play: Play) -> int:
        tables, kept = self._tables, self._kept(play)
        first = tables.cards_of(kept)[0]
        return sum(bool(tables.partners(top)[first] & kept) for top in tables.cards_of(self._unseen))

    def _answered(self, play: Play) -> int:
        tables, kept = self._tables, self._kept(play)
        return sum(any(answers(tables, kept, top, tables.suit[top])) for top in tables.cards_of(self._unseen))

    def _followers(self, play: Play) -> int:
        tables = self._tables
        alone = tables.eights | tables.of_suit[self._suit(play)] | tables.same_value[play.cards[-1]]
        return (alone & self._unseen).bit_count()

    def _next_awaits_suit(self) -> bool:
        """Whether the next player's last move was a twist to the suit to follow, and left them one card."""
        view, rival = self._view, next_seat(self._view)
        moves = [move for seat, move in view.history if seat == rival and move not in (CALL, CATCH)]
        return view.counts[rival] == 1 and bool(moves) and Play.parse(moves[-1]).twist == view.suit

    def _drawn_on(self, rival: int) -> set[str]:
        """The suit on which the rival last drew, unless it has laid a card of that suit since."""
        suits = self._tables.suit
        to_follow: set[str] = set()
        lacks: set[str] = set()
        for seat, move in self._view.history:
            if move not in (DRAW, PASS, CALL, CATCH, TIMEOUT):
                play = Play.parse(move)
                to_follow = {self._suit(play)}
                if seat == rival:
                    lacks = lacks - {suits[card] for card in play.cards}
            elif seat == rival and move == DRAW:
                lacks = to_follow
        return lacks
