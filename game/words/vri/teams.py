"""The answer to a question of the team quiz, written out."""

from game.match.coach.choice import written_alike
from game.match.coach.explain import Rewrite
from game.match.coach.notation import Notation, as_fraction, write
from game.match.coach.working import worked_out
from game.match.teams.questions import LETTERS, Answer, Question
from game.rules.vri.faces import Face, Unit
from game.words.vri import sums
from game.words.vri.inline import EQUALS, Sum
from game.words.vri.mistakes import steps


def lettered(answer: Answer, between: str = " & ") -> str:
    return between.join(LETTERS[place] for place in answer)


def _as_asked(question: Question) -> Sum:
    (first, *other), sign = question.way
    if other:
        return sums.written(first.face, sign, other[0].face, EQUALS, question.target.face)
    return sums.written(first.face, EQUALS, question.target.face)


def working(question: Question) -> Sum:
    """From the cards as they are printed to the target, by way of one notation."""
    target, faces = question.target.face, [card.face for card in question.way.cards]
    if len(faces) == 1:
        way = _between(faces[0], target)
        middle = [face for face in way if face != target]
        return _as_asked(question) if sums.unwieldy(way) else sums.equal([faces[0], *middle, target])
    left, sign, right, result = worked_out(faces[0], question.way.sign, faces[1], target)
    if sums.unwieldy((left, right, result)):
        return _as_asked(question)
    return sums.chain([(faces[0], sign, faces[1]), (left, sign, right), (result,), (target,)])


def _between(card: Face, target: Face) -> list[Face]:
    """Through the fractions that the two stand for, where both stand for one: 0.75 = 75/100 = 3/4."""
    first, last = _read_as_fraction(card), _read_as_fraction(target)
    if first and last:
        reduces = card.fraction or target.fraction
        return [first, *([write(card.value, Notation.FRACTION)] if reduces else []), last]
    one, other = written_alike((card, target))
    way = [*steps(Rewrite(card, one)), *reversed(steps(Rewrite(target, other)))]
    return way if set(way) - {card, target} else [write(card.value, Notation.FRACTION)]


def _read_as_fraction(face: Face) -> Face | None:
    if face.recurring or (face.unit is not Unit.ONE and (face.decimals or face.fraction)):
        return None
    if face.fraction:
        return Face(fraction=as_fraction(face))
    bottom = 10 ** len(face.decimals) * Face("1", unit=face.unit).value.denominator
    return (
        Face(fraction=(int(face.value * bottom), bottom))
        if bottom > 1
        else write(face.value, Notation.FRACTION)
    )
