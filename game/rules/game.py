"""What the two games have in common: the deal, the view of a seat, and the interface of the rules."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from game.rules.dice import Dice
from game.rules.errors import BadInput, Message, quoted
from game.rules.events import Event
from game.rules.options import Option, settle

Card = str
Move = str
#: Given the cards for a new stock, returns them in their new order.
Shuffle = Callable[[tuple[Card, ...]], tuple[Card, ...]]

SEATS = range(2, 7)
DRAW = "draw"
#: The shouts, in a game in which a seat can be `exposed`.
CALL, CATCH = "call", "catch"
#: In a game with an hourglass.
TIMEOUT = "timeout"


class Deal(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    #: The first card is drawn first.
    stock: tuple[Card, ...]
    #: The card turned up, in a game that has one.
    start: Card | None = None
    #: The first seat, where a lot decides it.
    first: int | None = None
    #: Only in a set position, whose hands may have any size: the cards laid, or the pile under `start`.
    table: tuple[Card, ...] | None = None


class Reason(NamedTuple):
    """Why a move is refused. The command line and the window each put it into their own words."""

    code: str
    cards: tuple[Card, ...] = ()


class Result(NamedTuple):
    """A finished round, by seat."""

    scores: tuple[int, ...]
    #: 1 for the winners; seats that tie share a place.
    places: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class Past(NamedTuple):
    """What everyone has seen so far."""

    #: This round's moves with their seats. A shout's seat is the exposed player's.
    history: tuple[tuple[int, Move], ...] = ()
    results: tuple[Result, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat may know. With no seat, it is what an onlooker sees."""

    rules: "AnyRules"
    seat: int | None
    turn: int | None
    hand: tuple[Card, ...]
    #: Empty unless it is this seat's turn. Shouts and `timeout` are left out.
    legal: tuple[Move, ...]
    counts: tuple[int, ...]
    stock: int
    table: tuple[Card, ...]
    #: Cards drawn in this turn.
    draws: int
    history: tuple[tuple[int, Move], ...]
    results: tuple[Result, ...]
    #: The seat that has one card left and has not said so, in a game with that rule.
    exposed: int | None = None

    @property
    def round_number(self) -> int:
        return len(self.results) + (self.turn is not None)

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the match is over."""
        return self.rules.leaders(self.results) if len(self.results) == self.rules.rounds else None

    def public(self) -> Self:
        """What an onlooker sees of the same position."""
        return self if self.seat is None else replace(self, seat=None, hand=(), legal=())


class State(Protocol):
    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the round is over."""


S = TypeVar("S", bound=State)


class Rules(ABC, Generic[S]):
    """One game with its options and number of seats fixed. States are immutable values."""

    name: ClassVar[str]
    offered: ClassVar[Sequence[Option]]
    #: Every card in the game, in the order of a sorted hand.
    cards: tuple[Card, ...]
    hand_size: int
    #: The seconds that a person has for a turn, or 0.
    hourglass = 0
    #: Whether a match's totals are the rounds won, and not points.
    counts_rounds_won: ClassVar[bool] = False

    def __init__(self, seats: int, options: Mapping[str, object]) -> None:
        self.options = settle(self.offered, options)
        if seats not in SEATS:
            raise BadInput(
                Message(
                    "the game needs {least} to {most} players, not {seats}",
                    least=SEATS[0],
                    most=SEATS[-1],
                    seats=seats,
                )
            )
        self.seats = seats
        self.rounds = int(self.options["rounds"])

    @abstractmethod
    def deal(self, dice: Dice) -> Deal: ...

    @abstractmethod
    def begin(self, deal: Deal) -> S:
        """The position after the deal. Raises BadInput if these rules could not have dealt it."""

    @abstractmethod
    def legal(self, state: S) -> list[Move]:
        """The moves of the seat in turn, without shouts and `timeout`."""

    @abstractmethod
    def refusal(self, state: S, move: Move) -> Reason | None:
        """None exactly for legal moves, shouts and `timeout` included."""

    @abstractmethod
    def step(self, state: S, move: Move, shuffle: Shuffle) -> S:
        """The position after a move that is known to be legal."""

    @abstractmethod
    def events(self, before: S, move: Move, after: S) -> list[Event]: ...

    @abstractmethod
    def hand(self, state: S, seat: int) -> tuple[Card, ...]: ...

    @abstractmethod
    def stock(self, state: S) -> tuple[Card, ...]: ...

    @abstractmethod
    def view(self, state: S, seat: int | None, past: Past) -> View: ...

    @abstractmethod
    def result(self, state: S) -> Result:
        """The outcome of a round that is over."""

    @abstractmethod
    def totals(self, results: Sequence[Result]) -> tuple[int, ...]:
        """Each seat's standing in the match."""

    @abstractmethod
    def leaders(self, results: Sequence[Result]) -> tuple[int, ...]:
        """The seats that would win the match if it ended here."""

    def is_settled(self, results: Sequence[Result]) -> bool:
        """Whether it is sure that the rounds still to come cannot change who wins."""
        return False

    @abstractmethod
    def explain(self, state: S, move: Move, reason: Reason) -> Message:
        """A refusal in plain English, for errors."""

    def mover(self, state: S, move: Move) -> int:
        """The seat under which a legal move stands in the history."""
        assert state.turn is not None
        return state.turn

    def _cut(self, cards: tuple[Card, ...]) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
        """Shuffled cards as sorted hands, and the rest."""
        size = self.hand_size
        hands = (cards[seat * size : (seat + 1) * size] for seat in range(self.seats))
        return tuple(tuple(sorted(hand, key=self.cards.index)) for hand in hands), cards[self.seats * size :]

    def _check_cards(self, deal: Deal, on_table: Sequence[Card]) -> None:
        if len(deal.hands) != self.seats:
            raise BadInput(
                Message(
                    "there are {count} hands for {seats} players", count=len(deal.hands), seats=self.seats
                )
            )
        dealt = Counter([*(card for hand in deal.hands for card in hand), *deal.stock, *on_table])
        known = set(self.cards)
        for card, times in dealt.items():
            if card not in known:
                raise BadInput(Message("{card} is not a card of this game", card=quoted(card)))
            if times == 2:
                raise BadInput(Message("{card} is dealt twice", card=card))
            if times > 2:
                raise BadInput(Message("{card} is dealt {times} times", card=card, times=times))
        for seat, hand in enumerate(deal.hands):
            if deal.table is not None and not hand:
                raise BadInput(Message("seat {seat} has no cards", seat=seat))
            if deal.table is None and len(hand) != self.hand_size:
                raise BadInput(
                    Message(
                        "seat {seat} is dealt {count} cards instead of {size}",
                        seat=seat,
                        count=len(hand),
                        size=self.hand_size,
                    )
                )
        for card in self.cards:
            if card not in dealt:
                raise BadInput(Message("{card} is missing from the deal", card=card))

    def _first_by_lot(self, deal: Deal) -> int:
        if deal.first is None:
            raise BadInput(Message("'first' is missing: a lot decides the first seat"))
        if deal.first not in range(self.seats):
            raise BadInput(
                Message(
                    "'first' must be a seat from 0 to {last}, not {value}",
                    last=self.seats - 1,
                    value=quoted(deal.first),
                )
            )
        return deal.first


AnyRules = Rules[Any]


def places_by(marks: Sequence[Any]) -> tuple[int, ...]:
    """Places by seat, the lowest mark first. Ties share a place, as in 1, 1, 3."""
    return tuple(1 + sum(other < mark for other in marks) for mark in marks)


def cards_in(mask: int, by_bit: Sequence[Card]) -> list[Card]:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(by_bit[lowest.bit_length() - 1])
        mask ^= lowest
    return cards


def with_hand(hands: tuple[int, ...], seat: int, hand: int) -> tuple[int, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
