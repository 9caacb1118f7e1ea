"""Hints in steps, each giving away a little more."""

from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from game.match.coach.notation import Notation, common_denominator, notation_of, write
from game.match.coach.number_line import Mark, NumberLine, Role, number_line
from game.match.coach.working import Working, maths_cards, rules_of, target_of, worked_out
from game.rules.game import Card, Move
from game.rules.vri.cards import is_eight
from game.rules.vri.faces import Face
from game.rules.vri.state import Play, VriView


class Step(IntEnum):
    NOTATIONS = 1
    LINE = 2
    CARD = 3
    ANSWER = 4


class MoveKind(IntEnum):
    """The kinds of move, those with most to learn from first."""

    PAIR = 1
    VALUE = 2
    SUIT = 3
    EIGHT = 4
    #: No card can be played: the move is `draw`, or `pass` once drawing is over.
    NOTHING = 5
    #: A card could be played, but the advice is to draw or pass.
    WAIT = 6


class Answer(NamedTuple):
    kind: MoveKind
    move: Move
    #: For a pair, its sum in one notation.
    working: Working | None = None


class Hint(NamedTuple):
    """All that has been given so far: what belongs to a later step is None."""

    step: Step
    #: The target as printed, and then in each other notation of this game. All are equal.
    notations: tuple[Face, ...]
    #: The target among the cards of the hand, as they are printed.
    line: NumberLine | None
    card: Card | None
    answer: Answer | None
    #: The steps that lead to this answer.
    ladder: tuple[Step, ...]


def hint(view: VriView, least: Step, advised: Move | None = None, classroom: bool = False) -> Hint:
    """The first step, from `least` on, that leads to the advised move, or else to the best exercise."""
    answer = _answer(view, advised) if advised else best_answer(view)
    ladder = _ladder(view, answer, classroom)
    step = next(step for step in ladder if step >= least)
    target = target_of(view).face
    marks = [
        Mark(Role.TARGET, target),
        *(Mark(Role.CARD, card.face) for card in maths_cards(view, view.hand)),
    ]
    points = step >= Step.CARD and answer.kind < MoveKind.NOTHING
    return Hint(
        step,
        _notations(view, target),
        number_line(marks) if step >= Step.LINE else None,
        Play.parse(answer.move).cards[0] if points else None,
        answer if step is Step.ANSWER else None,
        ladder,
    )


def _ladder(view: VriView, answer: Answer, classroom: bool) -> tuple[Step, ...]:
    """Only a match is worth a search. A pupil who holds none is first shown that on the line."""
    if answer.kind in (MoveKind.PAIR, MoveKind.VALUE):
        return tuple(Step)
    # An eight of the pile's value is laid as an eight, but on the line it would be a match.
    has_equal = any(card.value == target_of(view).value for card in maths_cards(view, view.hand))
    return (Step.LINE, Step.ANSWER) if classroom and not has_equal else (Step.ANSWER,)


def _notations(view: VriView, target: Face) -> tuple[Face, ...]:
    in_deck = {notation_of(card.face) for card in rules_of(view).tables.card.values()}
    wanted = [Notation.FRACTION, Notation.DECIMAL, Notation.PERCENT, *(in_deck & {Notation.PER_MILLE})]
    return tuple(dict.fromkeys((target, *(write(target.value, notation) for notation in wanted))))


def best_answer(view: VriView) -> Answer:
    """The easiest pair, or else a match by value, a match by suit, an eight, and last of all no card."""
    return _answer(view, min(view.legal, key=lambda move: (_kind(view, move), _effort(view, move))))


def _answer(view: VriView, move: Move) -> Answer:
    kind = _kind(view, move)
    if kind is not MoveKind.PAIR:
        return Answer(kind, move)
    target = target_of(view)
    first, second = Play.parse(move).cards
    equation = rules_of(view).equation(first, second, target.name)
    assert equation is not None
    left, right = maths_cards(view, (equation.left, equation.right))
    return Answer(kind, move, worked_out(left.face, equation.sign, right.face, target.face))


def _kind(view: VriView, move: Move) -> MoveKind:
    first, *second = Play.parse(move).cards
    if first not in view.hand:
        return MoveKind.NOTHING if len(view.legal) == 1 else MoveKind.WAIT
    if second:
        return MoveKind.PAIR
    if is_eight(first):
        return MoveKind.EIGHT
    return (
        MoveKind.VALUE if rules_of(view).tables.card[first].value == target_of(view).value else MoveKind.SUIT
    )


def _effort(view: VriView, move: Move) -> tuple[int, ...]:
    """Orders pairs by their sign and denominator, and twists by the cards held in that suit."""
    rules = rules_of(view)
    cards, twist = Play.parse(move)
    if twist:
        return (-Counter(rules.tables.suit[card] for card in view.hand if not is_eight(card))[twist],)
    if len(cards) == 2 and (equation := rules.equation(cards[0], cards[1], view.table[-1])):
        values = [card.value for card in maths_cards(view, cards)]
        return rules.signs.index(equation.sign), common_denominator(values)
    return ()
