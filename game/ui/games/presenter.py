"""What the one table needs to know to show a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import pygame

from game.match.record import Record
from game.match.seats import Help
from game.rules.events import Event
from game.rules.game import AnyRules, Card, Move, View
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.language import current_language
from game.ui.table.arrangement import SortKey
from game.ui.table.hand import Holding
from game.ui.table.sprites import Pose
from game.words.catalogue import words_for
from game.words.game_words import GameWords

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.table.director import Director
    from game.ui.table.stage import Stage


class TurnButton(NamedTuple):
    """The move that is no card. It is worked out from what everyone sees, so it can show on a curtain."""

    move: Move
    label: str
    shortcut: Action
    #: Shown as the obvious next step whenever it is legal.
    urged: bool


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

    # Cards

    @abstractmethod
    def face(self, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface: ...

    @abstractmethod
    def kind(self, card: Card) -> Hashable:
        """The same for cards that are printed on the same blank."""

    @abstractmethod
    def sortings(self) -> dict[str, SortKey]:
        """Ways to sort a hand, by label. The first is the usual one."""

    @abstractmethod
    def marked(self, view: View, help: Help) -> set[Card]:
        """The cards of the seat in turn that stand out of its hand."""

    def needing_partner(self, view: View, help: Help) -> set[Card]:
        """Those of the marked cards that cannot be laid alone."""
        return set()

    @abstractmethod
    def penalty(self, card: Card) -> int:
        """What a card left in the hand adds to the round's score."""

    def ends_turn_unasked(self, view: View) -> bool:
        """Whether the table may end a turn that has no other move left."""
        return False

    # The field

    @abstractmethod
    def stock_pose(self, field: Box) -> Pose: ...

    @abstractmethod
    def table_poses(self, stage: "Stage", cards: Sequence[Card]) -> list[Pose]: ...

    @abstractmethod
    def open_poses(self, stage: "Stage", seat: int, cards: Sequence[Card]) -> list[Pose]:
        """Where the cards of a far seat lie when hands are open."""

    @abstractmethod
    def draw_field(self, canvas: Canvas, stage: "Stage") -> None:
        """All that lies under the cards."""

    def draw_marks(self, canvas: Canvas, stage: "Stage") -> None:  # noqa: B027
        """What lies on top of them."""

    def update(self, stage: "Stage", dt: float) -> bool:
        """Returns whether anything of its own still moves."""
        return False

    def snap(self, stage: "Stage") -> None:  # noqa: B027
        """Puts anything of its own at rest in the stage's position."""

    @abstractmethod
    def perform(self, director: "Director", event: Event) -> None:
        """Adds this game's beats for an event, after those that both games share."""

    # Words

    @property
    def words(self) -> GameWords:
        """In the window's language of the moment."""
        return words_for(self.rules, current_language())

    @abstractmethod
    def turn_button(self, view: View) -> TurnButton: ...

    def look_back(self, app: "App", record: Record) -> LookBack | None:
        """This game's own page about the round that has just ended."""
        return None
