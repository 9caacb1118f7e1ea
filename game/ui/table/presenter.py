"""What the one table needs to know to show a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import ClassVar, NamedTuple

import pygame

from game.match.record import Record
from game.match.seats import Help
from game.rules.events import Event
from game.rules.game import AnyRules, Card, Move, View
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.language import current_language
from game.ui.navigator import Navigator
from game.ui.table.arrangement import SortKey
from game.ui.table.beats import Beats
from game.ui.table.hand import Holding
from game.ui.table.sprites import Pose
from game.ui.table.stage_state import StageState
from game.words.catalogue import words_for
from game.words.game_words import GameWords


class TurnButton(NamedTuple):
    """The move that is no card. It is worked out from what everyone sees, so it can show on a curtain."""

    move: Move
    label: str
    shortcut: Action
    #: Shown as the obvious next step whenever it is legal.
    urged: bool
    #: The cards that it would take to pass now, in a game in which drawing is free.
    draws_to_pass: int = 0


class Awaited(NamedTuple):
    """A card that is missing from a hand, and what is printed on it."""

    card: Card
    number: str


class LookBack(NamedTuple):
    name: str
    label: str
    open: Callable[[], object]


class Presenter(ABC):
    #: The design of the cloth and of the card backs.
    design: ClassVar[str]
    holding: ClassVar[Holding]
    #: Whether open hands lie under their plates, and not in the field.
    spreads_hands: ClassVar[bool]
    rules: AnyRules
    #: No hand lies on the table, and it has to be read from across the room.
    roomy = False

    # Cards

    @abstractmethod
    def face(self, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface: ...

    @abstractmethod
    def kind(self, card: Card) -> Hashable:
        """The same for cards that are printed on the same blank."""

    @staticmethod
    def group(card: Card) -> Hashable:
        """The same for cards that a large hand keeps together. None, if it keeps none."""
        return None

    @abstractmethod
    def sortings(self, help: Help) -> dict[str, SortKey]:
        """Ways for a seat with this much help to sort its hand, by label. The first is the usual one."""

    @abstractmethod
    def marked(self, view: View, help: Help) -> set[Card]:
        """The cards of the seat in turn that stand out of its hand."""

    def needing_partner(self, view: View, help: Help) -> set[Card]:
        """Those of the marked cards that cannot be laid alone."""
        return set()

    def wears_badge(self, card: Card) -> bool:
        """Whether its face says that it always fits, where a compact card would be ticked."""
        return False

    def awaited(self, stage: StageState, hand: Sequence[Card]) -> Mapping[Card, Awaited]:
        """For each card that is stuck, the one that somebody else has to lay first."""
        return {}

    @abstractmethod
    def penalty(self, card: Card) -> int:
        """What a card left in the hand adds to the round's score."""

    # The field

    @abstractmethod
    def stock_pose(self, field: Box) -> Pose: ...

    @abstractmethod
    def table_poses(self, stage: StageState, cards: Sequence[Card]) -> list[Pose]: ...

    def place_of(self, stage: StageState, card: Card) -> Box | None:
        """Where the card will lie, in a game in which each has a place of its own."""
        return None

    @abstractmethod
    def open_poses(self, stage: StageState, seat: int, cards: Sequence[Card]) -> list[Pose]:
        """Where the cards of a far seat lie when hands are open."""

    @abstractmethod
    def draw_field(self, canvas: Canvas, stage: StageState) -> None:
        """All that lies under the cards."""

    def draw_marks(self, canvas: Canvas, stage: StageState) -> None:  # noqa: B027
        """What lies on top of them."""

    def update(self, stage: StageState, dt: float) -> bool:
        """Returns whether anything of its own still moves."""
        return False

    def snap(self, stage: StageState) -> None:  # noqa: B027
        """Puts anything of its own at rest in the stage's position."""

    @abstractmethod
    def perform(self, beats: Beats, event: Event) -> None:
        """Adds this game's beats for an event, after those that both games share."""

    @abstractmethod
    def answer(self, stage: StageState, moment: Event) -> None:
        """Starts the effects for a moment, if it is this game's own."""

    # Words

    @property
    def words(self) -> GameWords:
        """In the window's language of the moment."""
        return words_for(self.rules, current_language())

    @abstractmethod
    def turn_button(self, view: View) -> TurnButton: ...

    def look_back(self, navigator: Navigator, record: Record) -> LookBack | None:
        """This game's own page about the round that has just ended."""
        return None
