"""Known slips, and the search for those that would make a wrong play look right."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from game.match.coach.notation import Notation, as_fraction, notation_of, write
from game.match.coach.working import Attempt, orders
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face, Unit
from game.rules.vri.pairs import OPERATIONS, equation


class SlipKind(StrEnum):
    #: 1/4 read as 0.4.
    BOTTOM_AS_DECIMAL = "bottom-as-decimal"
    #: 2/5 read as 0.25.
    DIGITS_AS_DECIMAL = "digits-as-decimal"
    #: 5 % read as 0.5.
    PERCENT_AS_TENTHS = "percent-as-tenths"
    #: 50 ‰ read as 50 %.
    PER_MILLE_AS_PERCENT = "per-mille-as-percent"
    #: 1/6 taken for 0.15, or the other way round.
    SIXTH_AS_FIFTEEN = "sixth-as-fifteen"
    #: 1/2 + 1/4 made 2/6.
    TOPS_AND_BOTTOMS = "tops-and-bottoms"
    #: 0.5 + 0.25 made 0.30.
    DECIMALS_AS_WHOLE = "decimals-as-whole"
    #: The pair makes the target, with another sign than the one stated.
    WRONG_SIGN = "wrong-sign"
    #: The pair makes the target with the stated sign, the other way round.
    WRONG_ORDER = "wrong-order"
    #: No sign was stated, and the pair makes the target with one that this game is played without.
    SIGN_NOT_IN_PLAY = "sign-not-in-play"


class Slip(NamedTuple):
    kind: SlipKind
    #: One face that was misread, or the two sides of a sum.
    faces: tuple[Face, ...]
    sign: str = ""
    #: What the face or the sum was taken for, and does NOT equal. None where the sum does make the target.
    mistaken: Face | None = None


def _bottom_as_decimal(face: Face) -> Face | None:
    if face.fraction and face == Face(fraction=(1, face.fraction[1])):
        return Face("0", str(face.fraction[1]))
    return None


def _digits_as_decimal(face: Face) -> Face | None:
    if face.fraction and face == Face(fraction=face.fraction):
        return Face("0", "{}{}".format(*face.fraction))
    return None


def _percent_as_tenths(face: Face) -> Face | None:
    if face.unit is Unit.PERCENT and len(face.whole) == 1:
        return write(face.value * 10, Notation.DECIMAL)
    return None


def _per_mille_as_percent(face: Face) -> Face | None:
    return face._replace(unit=Unit.PERCENT) if face.unit is Unit.PER_MILLE else None


def _sixth_as_fifteen(face: Face) -> Face | None:
    sixth, fifteen = Face(fraction=(1, 6)), Face("0", "15")
    return {sixth.value: fifteen, fifteen.value: sixth}.get(face.value)


_MISREADINGS: dict[SlipKind, Callable[[Face], Face | None]] = {
    SlipKind.BOTTOM_AS_DECIMAL: _bottom_as_decimal,
    SlipKind.DIGITS_AS_DECIMAL: _digits_as_decimal,
    SlipKind.PERCENT_AS_TENTHS: _percent_as_tenths,
    SlipKind.PER_MILLE_AS_PERCENT: _per_mille_as_percent,
    SlipKind.SIXTH_AS_FIFTEEN: _sixth_as_fifteen,
}


def slips_behind(
    attempt: Attempt, cards: Sequence[MathsCard], target: MathsCard, signs: str
) -> tuple[Slip, ...]:
    """Every slip that alone reproduces this wrong attempt. `signs` are those of the game."""
    if len(cards) == 1:
        return tuple(_misreadings((*cards, target), lambda read: read[0].value == read[1].value))
    meant = attempt.sign or signs

    def looks_right(read: Sequence[MathsCard]) -> bool:
        return any(
            OPERATIONS[sign](left.value, right.value) == read[2].value
            for sign in meant
            for left, right in orders(attempt, read[:2])
        )

    wrong_sums = (
        slip
        for sign in meant
        for left, right in orders(attempt, cards)[: 1 if sign == "+" else 2]
        for slip in _wrong_sums(left.face, sign, right.face)
        if slip.mistaken and slip.mistaken.value == target.value
    )
    misreadings = () if looks_right((*cards, target)) else _misreadings((*cards, target), looks_right)
    return tuple(dict.fromkeys((*_other_sign(attempt, cards, target, signs), *wrong_sums, *misreadings)))


def _misreadings(
    cards: Sequence[MathsCard], looks_right: Callable[[Sequence[MathsCard]], bool]
) -> Iterator[Slip]:
    """For each kind the fewest misread cards that will do, and the shortest of these stories first."""
    stories = []
    for kind, misread in _MISREADINGS.items():
        wrongly = {card: face for card in cards if (face := misread(card.face)) and face.value != card.value}
        for chosen in (some for size in (1, 2, 3) for some in combinations(wrongly, size)):
            if looks_right(
                [card._replace(value=wrongly[card].value) if card in chosen else card for card in cards]
            ):
                stories.append([Slip(kind, (card.face,), mistaken=wrongly[card]) for card in chosen])
                break
    return (slip for story in sorted(stories, key=len) for slip in story)


def _wrong_sums(left: Face, sign: str, right: Face) -> Iterator[Slip]:
    """Wrong ways to add or subtract, where they do give a wrong result."""
    if sign not in ("+", "−"):
        return
    true = OPERATIONS[sign](left.value, right.value)
    if sign == "+" and {notation_of(left), notation_of(right)} & {Notation.FRACTION, Notation.PICTURE}:
        (top, bottom), (other_top, other_bottom) = as_fraction(left), as_fraction(right)
        faces = Face(fraction=(top, bottom)), Face(fraction=(other_top, other_bottom))
        yield Slip(
            SlipKind.TOPS_AND_BOTTOMS, faces, sign, Face(fraction=(top + other_top, bottom + other_bottom))
        )
    if all(face.decimals and face == Face(face.whole, face.decimals) for face in (left, right)):
        whole = OPERATIONS[sign](Fraction(left.whole), Fraction(right.whole))
        digits = OPERATIONS[sign](Fraction(left.decimals), Fraction(right.decimals))
        if whole >= 0 and digits > 0:
            # 0.05 + 0.1 may come out as 0.06 or as 0.6.
            for width in (max(len(left.decimals), len(right.decimals)), 1):
                mistaken = Face(str(whole), str(digits).zfill(width))
                if mistaken.value != true:
                    yield Slip(SlipKind.DECIMALS_AS_WHOLE, (left, right), sign, mistaken)


def _other_sign(
    attempt: Attempt, cards: Sequence[MathsCard], target: MathsCard, signs: str
) -> Iterator[Slip]:
    first, second = cards
    stated = attempt.sign if attempt.sign in signs else ""
    for kind, tried in (
        (SlipKind.WRONG_ORDER, stated),
        (SlipKind.WRONG_SIGN, signs),
        # Whoever states a sign has not meant another.
        (SlipKind.SIGN_NOT_IN_PLAY, "" if attempt.sign else "".join(OPERATIONS)),
    ):
        if made := equation(first, second, target, tried):
            left, right = (first, second) if made.left == first.name else (second, first)
            yield Slip(kind, (left.face, right.face), made.sign)
            return
