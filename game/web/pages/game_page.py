"""What each game adds to the screen of a seat."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

from game.play.requests import Action, Play
from game.rules.game import Card, Move
from game.web.asks import Act
from game.web.pages.page import Button
from game.web.pages.press import Press, Sentence, Setters
from game.web.seat import PhoneSeat
from game.words.catalogue import words_for
from game.words.holding import Sortings, TurnMove
from game.words.text import Text, plain
from game.words.voice import Voice

Mark = Literal["", "fits", "partner"]


class Table(Struct, frozen=True, tag=True):
    """What lies in the middle."""


class Face(NamedTuple):
    full: str
    #: For a hand so large that its cards are small.
    compact: str


class GamePage(ABC):
    setters: ClassVar[Setters]
    #: Whether a card in the hand may cover most of another.
    overlaps: ClassVar[bool]

    def __init__(self, press: Press, seat: PhoneSeat, own: int) -> None:
        self.press, self.language, self.seat, self.own = press, press.language, seat, own
        self.update = update = seat.latest
        self.view = update.view
        #: The seat that it plays, which may be a borrowed one.
        self.index = index = own if update.seating.near is None else update.seating.near
        self.help = update.terms.seats[index].help
        self.words = words_for(self.view.rules, press.language)
        self.voice = Voice(tuple(each.name for each in update.terms.seats), own)
        #: The seat is in turn, and has its cards before it.
        self.may_lay = self.view.turn == index == self.view.seat

    def set(self, text: Text) -> Sentence:
        return self.press.set(text, self.setters)

    def name_of(self, card: Card) -> str:
        return plain(self.words.card(card), self.language)

    def act(self, action: Action, offered: bool = True) -> Act | None:
        return Act(self.seat.at, action) if offered else None

    def play(self, *moves: Move) -> Act | None:
        return self.act(Play(self.index, moves), self.may_lay)

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def face(self, card: Card) -> Face: ...

    @abstractmethod
    def group(self, card: Card) -> str:
        """Cards of one group are held together."""

    @abstractmethod
    def sortings(self) -> Sortings: ...

    @abstractmethod
    def marks(self) -> dict[Card, Mark]: ...

    @abstractmethod
    def hinted(self) -> tuple[Card, ...]: ...

    @abstractmethod
    def turn_button(self, turn: TurnMove) -> Button: ...

    @abstractmethod
    def turn_move(self) -> TurnMove: ...

    def run(self, card: Card) -> tuple[Card, ...]:
        """All that is laid with this card, itself last."""
        return (card,)

    def prompt(self) -> Text:
        """For the seat in turn."""
        return self.words.prompt(self.view)

    def nudge(self) -> Text:
        """What the seat has overlooked in its last turn."""
        return ""

    def shouts(self) -> tuple[Button, ...]:
        return ()
