"""Why a card or a pair does not make the target."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, NumberLine, Role, number_line
from game.match.coach.slips import Slip, slips_behind
from game.match.coach.working import (
    SCALING_SIGNS,
    Attempt,
    Working,
    maths_cards,
    notation_for,
    orders,
    rules_of,
    target_of,
    worked_out,
    write_for,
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
    notation: Notation
    #: The cards that were tried, and the target, in that notation.
    cards: tuple[Rewrite, ...]
    target: Rewrite
    #: What the pair does make: by the stated sign, or else by each sign of the game. Empty for one card.
    workings: tuple[Working, ...]
    line: NumberLine
    #: Possibilities, no more.
    slips: tuple[Slip, ...]
    #: A difference was stated with the smaller value first. The working is then the other way round,
    #: which is not the pupil's sum, so its result is not on the line.
    below_zero: bool


def explain(view: VriView, attempt: Attempt) -> Explanation:
    """For an attempt that is wrong.

    Where the sign is left open, products and quotients follow in a notation of their own and stay off
    the line: 0.8 ÷ 0.05 would dwarf everything else, and 0.05 ÷ 0.6 make all of it fractions.
    """
    cards, target = maths_cards(view, attempt.cards), target_of(view)
    signs = rules_of(view).signs
    sums = _sums(attempt, cards, attempt.sign or signs) if len(cards) == 2 else []
    main = [each for each in sums if attempt.sign or each[1] not in SCALING_SIGNS]
    values = [
        target.value,
        *(card.value for card in cards),
        *(OPERATIONS[sign](left, right) for left, sign, right in main),
    ]
    notation = notation_for(attempt.sign, values, target.face)
    written = dict(zip(values, write_for(attempt.sign, values, notation), strict=True))
    workings = [
        Working(written[left], sign, written[right], written[OPERATIONS[sign](left, right)])
        for left, sign, right in main
    ]
    below_zero = attempt.sign == "−" and all(
        left.value < right.value for left, right in orders(attempt, cards)
    )
    marks = [
        Mark(Role.TARGET, written[target.value]),
        *(Mark(Role.CARD, written[card.value]) for card in cards),
        *(Mark(Role.RESULT, working.result) for working in workings if not below_zero),
    ]
    return Explanation(
        notation,
        tuple(Rewrite(card.face, written[card.value]) for card in cards),
        Rewrite(target.face, written[target.value]),
        (*workings, *(worked_out(*each, target.face) for each in sums if each not in main)),
        number_line(marks, notation),
        slips_behind(attempt, cards, target, signs),
        below_zero,
    )


def _sums(attempt: Attempt, pair: Sequence[MathsCard], signs: str) -> list[tuple[Fraction, str, Fraction]]:
    meant = [(left.value, right.value) for left, right in orders(attempt, pair)]
    # A difference is always the larger less the smaller, as in the rules.
    by_sign = {"−": [(max(meant[0]), min(meant[0]))], "÷": meant}
    return list(
        dict.fromkeys((left, sign, right) for sign in signs for left, right in by_sign.get(sign, meant[:1]))
    )
