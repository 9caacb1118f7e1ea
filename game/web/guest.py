"""Whoever holds a phone."""

from dataclasses import dataclass
from functools import cache

from game.match.seats import Seat
from game.rules.errors import Message
from game.web.line import Line
from game.words.language import Language

#: A catalogue is slow to read, so the server's thread has read them all before anyone joins.
language_of = cache(Language)


@dataclass(eq=False)
class Guest:
    line: Line
    language: Language
    #: None until they have said who they are.
    person: Seat | None = None
    #: The number of the last letter that has been dealt with.
    answered: int = 0
    #: As the room last saw the line.
    present: bool = False
    #: For the next round or match.
    ready: bool = False
    #: Why the room refused the last letter.
    complaint: Message | None = None


def same_person(one: Seat, other: Seat) -> bool:
    """Names tell people apart at a table, so two who share one count as the same."""
    return (
        bool(one.profile) and one.profile == other.profile
    ) or one.name.casefold() == other.name.casefold()
