"""The coach at one seat: it judges each play before the engine gets it, and counts tries and hints."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.coach.explain import Explanation, explain
from game.match.coach.hints import Hint, Step, hint
from game.match.coach.progress import SAME_VALUE, Exercise, Grade, Task
from game.match.coach.working import Attempt, maths_cards, orders, rules_of, target_of
from game.rules.game import CALL, CATCH, DRAW, Card, Move, View
from game.rules.vri.cards import is_eight
from game.rules.vri.pairs import OPERATIONS
from game.rules.vri.state import Play, VriView

FREE_TRIES = 2
#: The moves after which it is still the same turn.
WITHIN_TURN = (DRAW, CALL, CATCH)


def turn_of(view: View) -> tuple[int, int]:
    """Tells this turn from every other of the match."""
    return len(view.results), sum(move not in WITHIN_TURN for _, move in view.history)


def missed_twist(view: VriView, cards: Sequence[Card]) -> bool:
    """Whether this is one card of the suit that the top card shows, after that eight twisted to another."""
    suit = rules_of(view).tables.suit
    return len(cards) == 1 and suit[cards[0]] == suit[view.table[-1]] != view.suit


class Verdict(NamedTuple):
    #: The move to make, if the attempt is right. A wrong one is no move, and costs nothing.
    move: Move | None
    explanation: Explanation | None
    #: The coach steps in.
    hint: Hint | None
    #: For the seat's log. None for a card that is laid for its suit, which takes no arithmetic.
    exercise: Exercise | None


class Coach:
    def __init__(self, classroom: bool = False, lit_up: bool = False) -> None:
        """`lit_up`: the table marks this seat's playable cards, so that every turn counts as helped."""
        self._classroom = classroom
        self._lit_up = lit_up
        self._turn: tuple[int, int] | None = None
        self._wrong_tries = 0
        self._hinted = False
        #: The hand for which the last hint was given, and its step.
        self._last_hint: tuple[tuple[Card, ...], Step] | None = None

    def helped(self, view: VriView) -> bool:
        """Whether this turn counts as helped."""
        self._follow(view)
        return self._lit_up or self._hinted

    def note_reminder(self, view: VriView) -> None:
        """The pupil has been shown a match that still fits."""
        self._follow(view)
        self._hinted = True

    def _next_step(self, view: VriView) -> Step:
        """One further each time. A drawn card changes the answer, so the steps then begin again."""
        self._follow(view)
        hand, step = self._last_hint or ((), Step.NOTATIONS)
        return Step(min(step + 1, Step.ANSWER)) if hand == view.hand else Step.NOTATIONS

    def next_hint(self, view: VriView, advised: Move | None = None) -> Hint:
        given = hint(view, self._next_step(view), advised, self._classroom)
        self._hinted, self._last_hint = True, (view.hand, given.step)
        return given

    def judge(self, view: VriView, attempt: Attempt) -> Verdict:
        """For cards that the seat in turn holds. In Classroom a pair must come with its sign."""
        self._check(view, attempt)
        helped = self.helped(view)
        move = str(Play(attempt.cards))
        if move in view.legal and _holds_as_stated(view, attempt):
            by_suit = len(attempt.cards) == 1 and rules_of(view).tables.suit[move] == view.suit
            outcome = Grade.HELPED if helped else Grade.RIGHT
            return Verdict(move, None, None, None if by_suit else Exercise(_task(view, attempt), outcome))
        if missed_twist(view, attempt.cards):
            return Verdict(None, None, None, None)
        self._wrong_tries += 1
        steps_in = self._classroom and self._wrong_tries >= FREE_TRIES
        return Verdict(
            None,
            explain(view, attempt),
            self.next_hint(view) if steps_in else None,
            Exercise(_task(view, attempt), Grade.WRONG),
        )

    def _check(self, view: VriView, attempt: Attempt) -> None:
        cards, sign, left = attempt
        assert view.legal, "it is not this seat's turn"
        assert len(set(cards) & set(view.hand)) == len(cards), "the cards are not in this hand"
        if len(cards) == 1:
            assert not is_eight(cards[0]), "an eight on its own is always right, and needs no coach"
            return
        assert len(cards) == 2
        assert left in (None, *cards)
        signs = tuple(rules_of(view).signs)
        assert signs, "this game has no pairs"
        assert sign in signs or not (sign or self._classroom), "a sign of this game is needed"

    def _follow(self, view: VriView) -> None:
        turn = turn_of(view)
        if turn != self._turn:
            self._turn, self._wrong_tries, self._hinted, self._last_hint = turn, 0, False, None


def _holds_as_stated(view: VriView, attempt: Attempt) -> bool:
    return not attempt.sign or any(
        OPERATIONS[attempt.sign](left.value, right.value) == target_of(view).value
        for left, right in orders(attempt, maths_cards(view, attempt.cards))
    )


def _task(view: VriView, attempt: Attempt) -> Task:
    cards, target = maths_cards(view, attempt.cards), target_of(view)
    if len(cards) == 1:
        return Task.of(cards, target, SAME_VALUE)
    made = rules_of(view).equation(attempt.cards[0], attempt.cards[1], target.name)
    if made and not _holds_as_stated(view, attempt):
        # The cards are right, so no conversion went wrong.
        return Task.of((), target, attempt.sign)
    return Task.of(cards, target, attempt.sign or (made.sign if made else ""))
