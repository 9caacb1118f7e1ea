"""Writing out equations."""

from collections.abc import Iterable, Sequence

from game.match.coach.working import Working
from game.match.own_deck import MOST_DIGITS
from game.rules.vri.faces import Face
from game.rules.vri.pairs import Equation
from game.rules.vri.tables import Tables
from game.words.vri.inline import EQUALS, Sum, Value


def written(*terms: Face | Value | str) -> Sum:
    return Sum(tuple(Value(term) if isinstance(term, Face) else term for term in terms))


def equal(faces: Sequence[Face]) -> Sum:
    """One value in several notations."""
    return chain([(face,) for face in faces])


def chain(steps: Iterable[tuple[Face | str, ...]]) -> Sum:
    """Equal steps of a working. One that changes nothing is left out."""
    return written(*[term for step in dict.fromkeys(steps) for term in (EQUALS, *step)][1:])


def unwieldy(faces: Iterable[Face]) -> bool:
    """Some values of a teacher's deck share only a denominator that nobody could read."""
    return any(sum(map(str.isdigit, str(face))) > MOST_DIGITS for face in faces)


def worked(working: Working) -> Sum:
    return written(working.left, working.sign, working.right, EQUALS, working.result)


def as_on_card(tables: Tables, card: str) -> Value:
    return Value(tables.card[card].face, tables.suit[card])


def as_on_cards(tables: Tables, equation: Equation) -> Sum:
    left, sign, right, target = equation
    return written(
        as_on_card(tables, left), sign, as_on_card(tables, right), EQUALS, as_on_card(tables, target)
    )


def both_ways(tables: Tables, equation: Equation, working: Working) -> list[Sum]:
    """As the cards print it, and then in one notation unless they do."""
    left, _sign, right, target = equation
    faces = [working.left, working.right, working.result]
    needless = faces == [tables.card[card].face for card in (left, right, target)] or unwieldy(faces)
    return [as_on_cards(tables, equation), *([] if needless else [worked(working)])]
