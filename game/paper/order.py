"""What is to be printed. Light to import, and sent as it is to another process."""

from collections.abc import Iterable
from typing import NamedTuple

from game.match.coach.progress import Log
from game.match.coach.weak_spots import Topic, weak_spots
from game.rules.vri.cards import Deck

KINDS = ("cards", "worksheet", "rules", "guide")
SHIPPED_DECKS = ("easy", "blue", "yellow")
#: Width and height in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}


class Learner(NamedTuple):
    """Whom a worksheet is for."""

    #: Empty, for the pupil to fill in.
    name: str = ""
    #: The weakest first.
    topics: tuple[Topic, ...] = ()

    @classmethod
    def of(cls, name: str, logs: Iterable[Log]) -> "Learner":
        return cls(name, tuple(spot.topic for spot in weak_spots(logs)))


class Order(NamedTuple):
    kind: str
    deck: Deck
    language: str = "en"
    paper: str = "a4"
    save_ink: bool = False
    seed: int = 0
    learners: tuple[Learner, ...] = (Learner(),)
