"""Suits and ranks for the cards that a teacher gave none. The order of the rows makes no difference."""

from collections import Counter
from collections.abc import Sequence

from game.match.own_deck import NAMES
from game.match.typed_cards import Place
from game.rules.dice import Dice
from game.rules.errors import BadInput, Message
from game.rules.vri.cards import RANKS, SUITS, Deck, MathsCard
from game.rules.vri.faces import Face, Unit

#: Every suit gets its eight.
_RANKS = sorted(RANKS, key=lambda rank: rank != "8")


def dealt_out(cards: Sequence[tuple[Place, Face]]) -> Deck:
    """Either all have a suit or none has. The cards keep their order."""
    if len(cards) > len(NAMES):
        raise BadInput(
            Message(
                "too many cards: there are {count}, and a deck has at most {most}",
                count=len(cards),
                most=len(NAMES),
            )
        )
    order = sorted(range(len(cards)), key=lambda index: (cards[index][1].value, str(cards[index][1])))
    spread = _suits([cards[index][1] for index in order])
    suits = {index: cards[index][0].suit or suit for index, suit in zip(order, spread, strict=True)}
    names = {index: "".join(place) for index, (place, _) in enumerate(cards) if place.rank}
    for suit in SUITS:
        waiting = [index for index in order if suits[index] == suit and index not in names]
        free = [suit + rank for rank in _RANKS if suit + rank not in names.values()]
        if len(waiting) > len(free):
            raise BadInput(
                Message(
                    "too many cards in the suit {suit}: it has at most {most}", suit=suit, most=len(RANKS)
                )
            )
        # Shuffled, so that a rank says nothing of the value.
        names.update(zip(waiting, Dice("ranks", suit).shuffled(free[: len(waiting)]), strict=True))
    return tuple(MathsCard(names[index], face.value, face) for index, (_, face) in enumerate(cards))


def _suits(faces: Sequence[Face]) -> list[str]:
    """A suit for each notation, as in the blue deck, if that comes out even. Else equal values are parted."""
    by_notation = [_suit_of_notation(face) for face in faces]
    sizes = Counter(by_notation).values()
    if len(sizes) >= 3 and max(sizes) <= min(len(RANKS), min(sizes) + 2):
        return by_notation
    return [SUITS[index % len(SUITS)] for index in range(len(faces))]


def _suit_of_notation(face: Face) -> str:
    if face != face.number or face.unit is Unit.PER_MILLE:
        return "S"
    return "C" if face.unit is Unit.PERCENT else "D" if face.fraction else "H"
