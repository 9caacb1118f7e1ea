"""A worksheet's exercises, made of a deck's values and weighted towards a learner's weak spots."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, cycle, islice, permutations
from random import Random
from typing import NamedTuple

from game.match.coach.notation import Notation, notation_of, write
from game.match.coach.progress import Conversion
from game.match.coach.weak_spots import Topic
from game.match.own_deck import MOST_PARTS
from game.rules.vri.cards import Deck, MathsCard, is_eight
from game.rules.vri.faces import PICTURES, Face, Unit
from game.rules.vri.pairs import OPERATIONS, equation

DRILLS, DRILL_LENGTH, SUMS, PUZZLES, HAND = 3, 4, 6, 2, 5

_USUAL_SIGNS = "+−"
_TRIES = 200


class Drill(NamedTuple):
    #: None for cards that show a sum, which is to be worked out.
    conversion: Conversion | None
    #: What is given, and its answer.
    items: list[tuple[Face, Face]]


class Sum(NamedTuple):
    left: Face
    sign: str
    right: Face
    #: In the notation of each side.
    answers: tuple[Face, ...]


class Puzzle(NamedTuple):
    """One card of the hand, or one pair, makes the target. Nothing else does."""

    target: MathsCard
    hand: list[MathsCard]
    answer: tuple[MathsCard, ...]


class Exercises(NamedTuple):
    drills: list[Drill]
    sums: list[Sum]
    puzzles: list[Puzzle]


def exercises(deck: Deck, topics: Sequence[Topic], seed: str) -> Exercises:
    """A small or odd deck may give fewer of each."""
    dice = Random(seed)
    conversions = [topic for topic in topics if isinstance(topic, Conversion)]
    signs = [topic for topic in topics if isinstance(topic, str)]
    return Exercises(_drills(deck, conversions, dice), _sums(deck, signs, dice), _puzzles(deck, dice))


def _drills(deck: Deck, weak: list[Conversion], dice: Random) -> list[Drill]:
    shown = sorted({notation_of(card.face) for card in deck if not (card.face.terms or card.face.label)})
    # A whole number is no decimal to convert.
    values = sorted({card.value for card in deck if card.value.denominator > 1})
    usual = [Conversion(*pair) for pair in permutations(shown, 2)]
    dice.shuffle(usual)
    # One for each notation to write in, before any has a second.
    usual = list(dict.fromkeys([*{each.target: each for each in usual}.values(), *usual]))
    products = list(dict.fromkeys(card.face for card in deck if card.face.terms))
    dice.shuffle(products)
    worked = [(face, face.number) for face in products]
    sums = [Drill(None, worked[at : at + DRILL_LENGTH]) for at in range(0, len(worked), DRILL_LENGTH)]
    used: Counter[Fraction] = Counter()

    def drills(conversions: list[Conversion]) -> list[Drill]:
        made = (_drill(conversion, values, used, dice) for conversion in conversions)
        return list(islice((drill for drill in made if drill.items), DRILLS))

    first = drills(weak)
    rest = drills([conversion for conversion in usual if conversion not in weak])
    return (first + sums[: 1 if rest else DRILLS] + rest)[:DRILLS]


def _drill(conversion: Conversion, values: list[Fraction], used: Counter[Fraction], dice: Random) -> Drill:
    """Takes the values that the sheet has used least, so that one row does not answer another.

    Of those that recur it takes one at most while there are others, and puts it last.
    """
    fresh = sorted(dice.sample(values, len(values)), key=used.__getitem__)
    written = ([_written(value, notation, dice) for notation in conversion] for value in fresh)
    found = [(given, answer) for given, answer in written if given and answer]
    spare = [item for item in found if any(map(_recurs, item))][1:]
    items = sorted(found, key=spare.__contains__)[:DRILL_LENGTH]
    used.update(given.value for given, _ in items)
    items.sort(key=lambda item: (any(map(_recurs, item)), item[0].value.denominator))
    return Drill(conversion, items)


def _written(value: Fraction, notation: Notation, dice: Random) -> Face | None:
    if notation is Notation.PICTURE:
        can_be_drawn = value < 1 and value.denominator <= MOST_PARTS
        return (
            Face(fraction=value.as_integer_ratio(), picture=dice.choice(PICTURES)) if can_be_drawn else None
        )
    face = write(value, notation)
    return face if notation_of(face) is notation else None


def _sums(deck: Deck, weak: list[str], dice: Random) -> list[Sum]:
    """Two in three have a weak sign. A label may hide a unit, so it is not counted with."""
    cards = list({card.face: card for card in deck if not card.face.label}.values())
    values = {card.value for card in deck}
    pairs = list(permutations(cards, 2))
    dice.shuffle(pairs)
    pairs.sort(key=lambda pair: any(_recurs(card.face) for card in pair))
    signs = [*islice(cycle(weak), SUMS * 2 // 3), *_USUAL_SIGNS * SUMS]
    found: dict[frozenset[Fraction], Sum] = {}
    for sign in signs:
        for left, right in pairs if len(found) < SUMS else ():
            if sign not in _USUAL_SIGNS and not (_is_bare(left.face) and _is_bare(right.face)):
                continue
            both, result = frozenset((left.value, right.value)), OPERATIONS[sign](left.value, right.value)
            if result in values and len(both) > 1 and both not in found:
                answers = dict.fromkeys(write(result, notation_of(card.face)) for card in (left, right))
                found[both] = Sum(_beside_a_sign(left.face), sign, _beside_a_sign(right.face), tuple(answers))
                break
    return list(found.values())


def _is_bare(face: Face) -> bool:
    """Only such are multiplied and divided: 50 % × 50 % teaches nothing, nor does a pie over a bar."""
    return face.unit is Unit.ONE and not face.picture


def _recurs(face: Face) -> bool:
    return bool(face.recurring or (face.fraction and face.unit is not Unit.ONE))


def _beside_a_sign(face: Face) -> Face:
    return face._replace(terms=("(", *face.terms, ")")) if face.terms else face


def _puzzles(deck: Deck, dice: Random) -> list[Puzzle]:
    """A single card first and then a pair, where the deck has both."""
    cards = [card for card in deck if not is_eight(card.name)]
    found: dict[int, list[Puzzle]] = {1: [], 2: []}
    for _ in range(_TRIES if len(cards) > HAND else 0):
        target, *hand = dice.sample(cards, HAND + 1)
        ways: list[tuple[MathsCard, ...]] = [(card,) for card in hand if card.value == target.value]
        ways += [pair for pair in combinations(hand, 2) if equation(*pair, target, _USUAL_SIGNS)]
        if len(ways) == 1 and all(card.face != target.face for card in hand):
            found[len(ways[0])].append(Puzzle(target, hand, ways[0]))
        if found[1] and found[2]:
            break
    return (found[1][:1] + found[2] + found[1][1:])[:PUZZLES]
