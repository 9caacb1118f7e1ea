"""What a game's rules leave within reach of a level. Every bound is safe: beyond it nothing can be won."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from game.match.conditions import Kind
from game.rules.game import AnyRules, Card

R = TypeVar("R", bound=AnyRules)


class Start(NamedTuple):
    """How each round begins."""

    #: The number of cards in the player's hand, in all other hands, and in the stock.
    held: int
    rivals: int
    stock: int
    table: tuple[Card, ...]
    #: The player's cards, if they are the same in every match.
    hand: tuple[Card, ...] | None


class Need(NamedTuple):
    ceiling: Kind
    least: int
    causes: tuple[Kind, ...]


class Bounds(ABC, Generic[R]):
    def __init__(self, rules: R, start: Start) -> None:
        self._rules, self._start = rules, start

    def option_lacking(self, kind: Kind) -> str:
        """The option, as a level spells it, without which this cannot be asked for."""
        return ""

    def out_of_play(self, card: Card) -> bool:
        """Whether no opponent can come to hold it."""
        return False

    @abstractmethod
    def most_in_a_match(self) -> dict[Kind, int]: ...

    @abstractmethod
    def least_needed(self, asked: Counter[Kind]) -> Iterator[Need]:
        """The fewest turns, draws and single cards in which all that is asked could be done."""
