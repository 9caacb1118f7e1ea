"""What is to be printed. Light to import, and sent as it is to another process."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.match.coach.progress import Log
from game.match.coach.weak_spots import Topic, weak_spots
from game.rules.errors import BadInput
from game.rules.vri.cards import Deck
from game.storage.disk.atomic import free_path, write_atomically
from game.storage.text_files import unwritable

KINDS = ("cards", "worksheet", "rules")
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


def printed(order: Order) -> bytes:
    """The PDF. The same order gives the same bytes."""
    from game.paper import cards, rule_sheet, worksheet
    from game.paper.press import Press

    press = Press(order)
    {"cards": cards, "worksheet": worksheet, "rules": rule_sheet}[order.kind].lay_out(press, order)
    return press.finish()


def save(order: Order, folder: Path, stem: str) -> Path | BadInput:
    """Replaces no file. For the worker, where an error that was raised would end the process."""
    try:
        pdf, path = printed(order), free_path(folder, stem, ".pdf")
        write_atomically(path, pdf)
    except BadInput as error:
        return error
    except OSError as error:
        return unwritable(error)
    return path
