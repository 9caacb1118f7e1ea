"""What a level can ask of the player. These are data, which `game.words` puts into words."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.game import Card


class Kind(StrEnum):
    """Each is a key of the level format. Counts run over the whole match, and `n` is the number."""

    #: Reach the level's goal. Always the first star.
    GOAL = "goal"
    #: Win the match; a shared win counts.
    WIN = "win"
    #: Be the first to empty the hand.
    OUT = "out"
    #: Make an opponent lay the card.
    FORCE = "force"
    #: Win at least n rounds.
    ROUNDS = "rounds"
    #: Finish the match in place n or better.
    PLACE = "place"
    #: Be left with at most n points (Elfer Raus) or cards (Vri Åtter).
    LEFT = "left"
    #: Leave the opponents with at least n points (Elfer Raus) or cards (Vri Åtter) between them.
    RIVALS_LEFT = "rivals_left"
    #: Take at most n turns.
    TURNS = "turns"
    #: Draw at most n cards.
    DRAWS = "draws"
    #: Make opponents draw or pass in at least n turns.
    STUCK = "stuck"
    #: Elfer Raus: lay at least n cards in one turn.
    RUN = "run"
    #: Elfer Raus: end at least n turns with a card in hand that could have been laid.
    HOLDS = "holds"
    #: Vri Åtter: lay at least n single cards, eights aside, that have the target's value.
    EQUALS = "equals"
    #: Vri Åtter: lay at least n pairs.
    PAIRS = "pairs"
    #: Vri Åtter: lay at least n pairs that make the target by adding.
    SUMS = "sums"
    #: Vri Åtter: lay at least n pairs that make the target by subtracting.
    DIFFERENCES = "differences"
    #: Vri Åtter: lay at least n pairs that make the target only by multiplying or dividing.
    PRODUCTS = "products"
    #: Vri Åtter: make the target at least n times with a third, a sixth or a twelfth among the cards laid.
    THIRDS = "thirds"
    #: Vri Åtter: make the target at least n times with a card in per mille, or on one.
    PER_MILLE = "per_mille"
    #: Vri Åtter: twist at least n times.
    TWISTS = "twists"
    #: Vri Åtter: lay at most n cards on their own; 0 means pairs only.
    SINGLES = "singles"
    #: Vri Åtter: be caught with one card, or run out of time, at most n times.
    LAPSES = "lapses"


#: The number is a ceiling for these, and a floor for all others.
AT_MOST = frozenset({Kind.PLACE, Kind.LEFT, Kind.TURNS, Kind.DRAWS, Kind.SINGLES, Kind.LAPSES})
#: Only the end of the match settles these.
AT_THE_END = frozenset({Kind.WIN, Kind.PLACE, Kind.LEFT, Kind.RIVALS_LEFT})
#: These have no number to show.
YES_OR_NO = frozenset({Kind.GOAL, Kind.WIN, Kind.OUT, Kind.FORCE})


class Condition(NamedTuple):
    kind: Kind
    number: int = 1
    #: For FORCE.
    card: Card = ""

    def holds_for(self, count: int) -> bool:
        return count <= self.number if self.kind in AT_MOST else count >= self.number
