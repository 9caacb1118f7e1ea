"""What the code that all games share has to ask of each."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.match.awards.feats import Feat
from game.match.conditions import Kind
from game.match.games.bounds import Bounds
from game.match.steps import Rounds, Step
from game.match.story.chapters import Chapter
from game.rules.errors import Message
from game.rules.events import Event
from game.rules.game import AnyRules, Card, Move, View
from game.rules.options import Options
from game.rules.vri.cards import Deck

R = TypeVar("R", bound=AnyRules)


class Preset(NamedTuple):
    key: str
    options: Options
    #: The level of the computer players.
    level: str
    classroom: bool = False
    #: The name of the shipped deck that takes the place of the blue one.
    deck: str = ""


class Game(ABC, Generic[R]):
    title: str
    rules: type[R]
    bounds: type[Bounds[R]]
    #: It is played with maths decks, and so has a coach and takes a teacher's deck.
    is_maths: bool
    #: The first is for beginners.
    presets: tuple[Preset, ...]
    #: Its own keys in the level of the daily deal.
    daily_table: Mapping[str, Any]
    #: What a season of the cup may draw, each with the rooms that it suits.
    house_rules: Sequence[tuple[range, Options]]
    #: Of a league match after the first. Odd, so that it has a winner, and few enough for one sitting.
    league_rounds: int
    #: What only its levels can ask for.
    own_conditions: frozenset[Kind]
    #: The moves that lay no card.
    idle_moves: tuple[Move, ...]
    #: Whether a player who could lay a card may draw instead.
    draws_freely: bool
    #: How a set position names cards, for an error's "such as".
    card_example: Message

    @abstractmethod
    def build_rules(self, seats: int, options: Mapping[str, object], deck: Deck | None) -> R: ...

    @abstractmethod
    def plug_in_extras(self, view: View) -> dict[str, Any]:
        """Its own keys in a plug-in's view, as copies."""

    @abstractmethod
    def deeds(self, before: View, move: Move, events: Sequence[Event]) -> Iterator[Kind]:
        """Those of `own_conditions` that anyone's move adds one to, for the seat whose view it is."""

    @abstractmethod
    def feats(self, rules: R, rounds: Rounds) -> Iterator[Feat]:
        """What only this game gives awards for."""

    @abstractmethod
    def chapters(self, rules: R, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
        """What only this game can tell of a round, up to the move that decided it."""

    @abstractmethod
    def moments(self, view: View, events: Sequence[Event]) -> Iterator[Event]:
        """Its own moments in the move that led to an onlooker's view."""

    @abstractmethod
    def knows_move(self, rules: R, move: Move) -> bool:
        """Whether an opponent's script may hold it."""

    @abstractmethod
    def cards_named(self, word: str) -> tuple[Card, ...]:
        """What a word in a set position stands for. The cards need not exist."""

    @abstractmethod
    def table_and_start(self, rules: R, named: tuple[Card, ...]) -> tuple[tuple[Card, ...], Card | None]:
        """These two fields of a `Deal`, from the cards that a set position puts on the table."""
