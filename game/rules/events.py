"""What a move did, as past-tense facts. Every event is public: none names a hidden card."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Event:
    seat: int


@dataclass(frozen=True, slots=True)
class Laid(Event):
    """The last of the cards lies on top."""

    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """One card went from the stock to the seat's hand."""


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """All of the pile but its top card became the stock, for the seat to draw from."""


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """The turn ended with no card laid."""


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    """The seat's hand is empty."""
