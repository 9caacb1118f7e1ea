"""The occasions on which a character may speak, and how a round's moves give rise to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.events import Drew, Event, Laid, Passed
from game.rules.vri.state import Caught, Paired, Twisted

#: In cards of one turn.
_LONG_RUN = 4
#: In turns without a card laid.
_BLOCKED = 5


class Occasion(StrEnum):
    """As the speaker sees it. The names are the keys in assets/cast/talk."""

    MEET = auto()
    GREET = auto()
    #: Greetings after matches that they won, after one that they lost, and after many.
    AHEAD = auto()
    SORE = auto()
    HAUNTED = auto()
    STUCK = auto()
    BLOCKED = auto()
    FREED = auto()
    OWN_RUN = auto()
    OWN_PAIR = auto()
    YOUR_RUN = auto()
    YOUR_PAIR = auto()
    #: They draw on a suit that another has just twisted to.
    TWISTED = auto()
    CAUGHT = auto()
    #: A person is down to one card, whether or not they have said so.
    THREAT = auto()
    #: Their habit has just shown. One who has no habit has no such lines.
    ELFER_TELL = auto()
    VRI_TELL = auto()
    WON = auto()
    LOST = auto()
    AT_LAST = auto()
    REVENGE = auto()
    #: In the ceremony of a first win over them, as their crown changes heads.
    DETHRONED = auto()


#: How many lines every character has for each.
LINES = (
    dict.fromkeys(Occasion, 2)
    | dict.fromkeys((Occasion.MEET, Occasion.HAUNTED, Occasion.BLOCKED), 1)
    | dict.fromkeys((Occasion.AT_LAST, Occasion.REVENGE, Occasion.DETHRONED), 1)
    | dict.fromkeys((Occasion.GREET, Occasion.STUCK, Occasion.YOUR_PAIR, Occasion.TWISTED), 3)
    | dict.fromkeys((Occasion.THREAT, Occasion.WON, Occasion.LOST), 3)
)


class Remark(NamedTuple):
    seat: int
    character: str
    occasion: Occasion
    #: Which of the character's lines for it, from 0.
    line: int


class Seen(NamedTuple):
    """A move as everybody saw it."""

    seat: int
    events: Sequence[Event]
    #: The seat's cards after it.
    held: int
    #: The seat was in turn, and is no longer.
    ends_turn: bool


class Onlooker:
    """Follows one round."""

    def __init__(self, patience: int) -> None:
        """A seat is stuck after so many passes in a row."""
        self._patience = patience
        self.turns = 0
        self._laid = 0
        self._passes: Counter[int] = Counter()
        self._after_twist = False

    def watch(self, seen: Seen) -> list[Occasion]:
        """What the move is an occasion for, the greatest first. All of them are about the move's seat."""
        kinds = set(map(type, seen.events))
        if Caught in kinds:
            return [Occasion.CAUGHT]
        self._laid += Laid in kinds
        found = [Occasion.TWISTED] if self._after_twist and Drew in kinds else []
        if seen.ends_turn:
            found += self._after_turn(seen, kinds)
            self._passes[seen.seat] = self._passes[seen.seat] + 1 if Passed in kinds else 0
            self.turns, self._laid = self.turns + 1, 0
        if seen.ends_turn or Drew in kinds:
            self._after_twist = Twisted in kinds
        return found

    def _after_turn(self, seen: Seen, kinds: set[type[Event]]) -> Iterator[Occasion]:
        passes = self._passes[seen.seat]
        if Passed in kinds:
            if passes + 1 == _BLOCKED:
                yield Occasion.BLOCKED
            elif passes + 1 == self._patience:
                yield Occasion.STUCK
        elif seen.held == 1:
            # And nothing else: the seat's own bubble is kept for its call.
            yield Occasion.THREAT
        elif self._laid >= _LONG_RUN:
            yield from (Occasion.OWN_RUN, Occasion.YOUR_RUN)
        elif Paired in kinds:
            yield from (Occasion.OWN_PAIR, Occasion.YOUR_PAIR)
        elif passes >= max(2, self._patience):
            yield Occasion.FREED
