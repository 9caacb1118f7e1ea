"""Why a card or a pair does not make the target."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.coach.choice import written_alike
from game.match.coach.number_line import Mark, NumberLine, Role, number_line
from game.match.coach.slips import Slip, SlipKind, slips_behind
from game.match.coach.working import (
    SCALING_SIGNS,
    Attempt,
    Working,
    maths_cards,
    orders,
    rules_of,
    target_of,
    worked_out,
)
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face
from game.rules.vri.pairs import OPERATIONS
from game.rules.vri.state import VriView


class Rewrite(NamedTuple):
    """`printed = written`. The two are the same face where the card needs no rewriting."""

    printed: Face
    written: Face


class Explanation(NamedTuple):
    #: The cards that were tried, as they are worked with. A pair is in the order of its first working.
    cards: tuple[Rewrite, ...]
    #: Written like `made`.
    target: Rewrite
    #: What the pair does make: by the stated sign, or else by each sign of the game. Empty for one card.
    workings: tuple[Working, ...]
    #: What is compared with the target: the one card, or the results of the first workings.
    made: tuple[Face, ...]
    line: NumberLine
    #: Possibilities, no more.
    slips: tuple[Slip, ...]
    #: A difference was stated with the smaller value first. The working is then the other way round,
    #: which is not the pupil's sum, so its result is not on the line.
    below_zero: bool

    @property
    def named_slip(self) -> SlipKind | None:
        """The one that the pupil is told of."""
        if self.below_zero:
            return SlipKind.WRONG_ORDER
        return self.slips[0].kind if self.slips else None


def explain(view: VriView, attempt: Attempt) -> Explanation:
    """For an attempt that is wrong."""
    return explain_cards(attempt, maths_cards(view, attempt.cards), target_of(view), rules_of(view).signs)


def explain_cards(attempt: Attempt, cards: Sequence[MathsCard], target: MathsCard, signs: str) -> Explanation:
    """Where the sign is left open, products and quotients stay off the line: 0.8 ÷ 0.05 would dwarf it."""
    slips = slips_behind(attempt, cards, target, signs)
    if len(cards) == 1:
        card, aim = written_alike((cards[0].face, target.face))
        line = number_line([Mark(Role.TARGET, aim), Mark(Role.CARD, card)])
        return Explanation(
            (Rewrite(cards[0].face, card),), Rewrite(target.face, aim), (), (card,), line, slips, False
        )
    sums = _sums(attempt, cards, attempt.sign or signs)
    workings = _workings(sums, target.face)
    compared = [each.result for each in workings if attempt.sign or each.sign not in SCALING_SIGNS]
    *made, aim = written_alike((*compared, target.face))
    (left, _sign, right), first = sums[0], workings[0]
    rewrites = Rewrite(left, first.left), Rewrite(right, first.right)
    below_zero = attempt.sign == "−" and all(one.value < other.value for one, other in orders(attempt, cards))
    if below_zero:
        marks = [Mark(Role.TARGET, target.face), Mark(Role.CARD, left), Mark(Role.CARD, right)]
    else:
        marks = [Mark(Role.TARGET, aim), *(Mark(Role.RESULT, face) for face in made)]
    return Explanation(
        rewrites, Rewrite(target.face, aim), workings, tuple(made), number_line(marks), slips, below_zero
    )


def _sums(attempt: Attempt, pair: Sequence[MathsCard], signs: str) -> list[tuple[Face, str, Face]]:
    meant = [(left.face, right.face) for left, right in orders(attempt, pair)]
    # A difference is always the larger less the smaller, as in the rules.
    larger, smaller = sorted(meant[0], key=lambda face: -face.value)
    by_sign = {"−": [(larger, smaller)], "÷": meant[: 1 if smaller.value == larger.value else 2]}
    return [(left, sign, right) for sign in signs for left, right in by_sign.get(sign, meant[:1])]


def _workings(sums: Sequence[tuple[Face, str, Face]], target: Face) -> tuple[Working, ...]:
    """The sum and the difference share their notation, so that each card is rewritten once."""
    linear = [each for each in sums if each[1] not in SCALING_SIGNS]
    workings = []
    if linear:
        results = [OPERATIONS[sign](left.value, right.value) for left, sign, right in linear]
        alike = written_alike(linear[0][::2], results, target)
        written = dict(zip(linear[0][::2], alike, strict=False))
        workings = [
            Working(written[left], sign, written[right], result)
            for (left, sign, right), result in zip(linear, alike[2:], strict=True)
        ]
    return (*workings, *(worked_out(*each, target) for each in sums if each not in linear))
