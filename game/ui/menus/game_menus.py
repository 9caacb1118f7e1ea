"""All that the menus ask of a game.

The title needs a part of it for its first frame, so the rule book and the set-up are imported when asked for.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game.rules.game import AnyRules, Card
from game.ui.menus.exhibits import Exhibit

if TYPE_CHECKING:
    from game.ui.menus.pages import Page
    from game.ui.menus.setup_guide import SetupGuide

R = TypeVar("R", bound=AnyRules)


class Blurbs(NamedTuple):
    #: On the title, under its name.
    pitch: str
    origin: str
    tour: str
    #: The guide's last words in the tutorial.
    farewell: str
    #: The label of a player's mean score.
    mean_score: str
    #: What “Some help” means in this game.
    some_help: str


class GameMenus(ABC, Generic[R]):
    emblem_cards: tuple[Card, Card, Card]
    title_fan: tuple[Card, Card, Card, Card]
    #: The portraits that look over the title's fan.
    title_cast: tuple[str, str, str]

    @abstractmethod
    def exhibit(self, card: Card) -> Exhibit:
        """The face of a card that ships with the game."""

    @abstractmethod
    def blurbs(self) -> Blurbs: ...

    @abstractmethod
    def rule_book(self, rules: R) -> "list[Page]": ...

    @abstractmethod
    def setup_guide(self) -> "SetupGuide[R]": ...
