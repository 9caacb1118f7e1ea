"""The notation of an explanation, which is never to be harder than the question."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from game.match.coach.notation import Notation, as_fraction, common_denominator, notation_of, write
from game.rules.vri.faces import Face

#: The largest denominator that the coach brings in by itself.
EASY_DENOMINATOR = 12


def written_alike(
    faces: Sequence[Face], results: Sequence[Fraction] = (), beside: Face | None = None
) -> tuple[Face, ...]:
    """The faces and then the results, in one notation. They are later to be compared with `beside`.

    It is one that the cards use, or else decimals. The choice goes to the fewest new recurring values,
    then to the fewest changes, and then to the notation of the last face, which is the pile's.
    """
    faces = [face.number for face in faces]
    present = [*faces, beside.number] if beside else faces
    values = [*(face.value for face in faces), *results]
    offers: dict[Notation, tuple[Face, ...]] = {}
    for notation in (*map(notation_of, reversed(present)), Notation.DECIMAL):
        if notation is not Notation.FRACTION:
            kept = {face.value: face for face in faces if notation_of(face) is notation}
            offers[notation] = tuple(kept.get(value) or write(value, notation) for value in values)
        elif bottom := _shared_denominator(faces):
            offers[notation] = tuple(Face(fraction=(int(value * bottom), bottom)) for value in values)

    def cost(notation: Notation) -> tuple[int, int]:
        new = [face for face in offers[notation] if face not in present]
        changes = sum(notation_of(face) is not notation for face in present)
        return max((_awkwardness(face, notation) for face in new), default=0), changes

    return offers[min(offers, key=cost)]


def _shared_denominator(faces: Sequence[Face]) -> int | None:
    """None where it would be a hard one, or would turn 750 ‰ into 9/12."""
    printed = [as_fraction(face)[1] for face in faces if notation_of(face) is Notation.FRACTION]
    lowest = common_denominator([face.value for face in faces])
    simple = [face for face in faces if notation_of(face) is not Notation.FRACTION and not _recurs(face)]
    for bottom in (lcm(lowest, *printed), lowest):
        is_easy = bottom <= EASY_DENOMINATOR or bottom in printed
        if is_easy and all(face.value.denominator in (1, bottom) for face in simple):
            return bottom if bottom > 1 else None
    return None


def _recurs(face: Face) -> bool:
    return bool(face.recurring or face.fraction)


def _awkwardness(face: Face, notation: Notation) -> int:
    """0.25 is none, 0.(3) and 33 1/3 % are a little, and 29 1/6 % is more."""
    if notation is Notation.FRACTION or not _recurs(face):
        return 0
    return 2 if face.fraction and face.fraction[1] != 3 else 1


def written_to_scale(left: Face, right: Face, result: Fraction) -> tuple[Face, ...]:
    """For a product or a quotient, in plain numbers: 50 % × 50 % teaches nothing."""
    faces = left.number, right.number
    decimals = [write(face.value, Notation.DECIMAL) for face in faces]
    if any(map(_recurs, decimals)) or all(notation_of(face) is Notation.FRACTION for face in faces):
        return tuple(write(value, Notation.FRACTION) for value in (left.value, right.value, result))
    return (*decimals, write(result, Notation.DECIMAL))
