"""What a move did, as past-tense facts. Every event is public: none names a hidden card."""

from msgspec import Struct


class Event(Struct, frozen=True, tag=True):
    seat: int


class Laid(Event, frozen=True):
    """The last of the cards lies on top."""

    cards: tuple[str, ...]


class Drew(Event, frozen=True):
    """One card went from the stock to the seat's hand."""


class Reshuffled(Event, frozen=True):
    """All of the pile but its top card became the stock, for the seat to draw from."""


class Passed(Event, frozen=True):
    """The turn ended with no card laid."""


class WentOut(Event, frozen=True):
    """The seat's hand is empty."""
