"""The cards of a maths deck. Rank marks the eights and says nothing else."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.rules.errors import BadInput, Message, quoted
from game.rules.game import Card
from game.rules.vri.faces import Face

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
#: Begins the name of a yellow card, and of a yellow suit where those are suits of their own.
YELLOW = "y"

_NAME = re.compile(f"{YELLOW}?[{''.join(SUITS)}](?:{'|'.join(RANKS)})")


class MathsCard(NamedTuple):
    name: Card
    value: Fraction
    face: Face

    @classmethod
    def parse(cls, name: str, face: str) -> "MathsCard":
        if not _NAME.fullmatch(name):
            raise BadInput(Message("{name} is not a card such as S2, H8, DJ or C10", name=quoted(name)))
        written = Face.parse(face)
        return cls(name, written.value, written)


Deck = tuple[MathsCard, ...]


def is_eight(card: Card) -> bool:
    return card.endswith("8")


def is_yellow(card: Card) -> bool:
    return card.startswith(YELLOW)
