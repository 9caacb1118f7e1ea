"""The screens by name, so that no scene need import one that is not its own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.match.levels.level import Level
from game.match.record import Record
from game.rules.game import AnyRules
from game.rules.vri.cards import Deck
from game.storage.profiles import Profile
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.storage.lessons import Plan
    from game.ui.phones.gathering import Gathering
    from game.web.party import Party


class Navigator(Protocol):
    # Over the scene that is showing

    def push(self, scene: Scene) -> None: ...

    def pop(self) -> None: ...

    def show_folder(self, folder: Path) -> None:
        """In the system's file manager."""

    def setup(self, game: str | None = None) -> None:
        """With no game, the one that was last set up or played."""

    def arcade(self) -> None: ...

    def tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None:
        """The token sets out from the level that was `left`. At the level `onward`, its card opens."""

    def level_card(self, level: Level, number: int = 0) -> None:
        """`number` counts the levels of a tour from 1."""

    def rivals(self, game: str) -> None: ...

    def cup(self, game: str, played: bool = False) -> None:
        """The club house. If a fixture has just been `played`, its table is seen to move."""

    def calendar(self, game: str) -> None: ...

    def statistics(self) -> None: ...

    def own_levels(self) -> None: ...

    def rush(self) -> None: ...

    def rush_race(self) -> None:
        """By way of the phones' lobby."""

    def high_scores(self, table: str | None = None) -> None: ...

    def cabinet(self) -> None: ...

    def rules(self, rules: AnyRules | None = None) -> None:
        """With no table's rules, the book of every game."""

    def players(self) -> None: ...

    def classes(self) -> None:
        """The teacher's place."""

    def lesson(self, class_id: str) -> None:
        """The one that was broken off, or else a new one."""

    def plan_lesson(
        self, plan: "Plan", pupils: Callable[[], int], deal: Callable[["Plan"], object]
    ) -> None: ...

    def guide(self, class_id: str) -> None: ...

    def printouts(self, class_id: str = "", deck: Deck | None = None, kind: str = "cards") -> None:
        """Worksheets follow the weak spots of that class."""

    def team_quiz(self, class_id: str = "") -> None: ...

    def choose_file(self, title: str, then: Callable[[Path], object]) -> None:
        """A spreadsheet, or a table in a text file."""

    def maths(self, profile_id: str) -> None: ...

    def overview(self, class_id: str = "") -> None:
        """The maths of a class, or else of all players."""

    def matches(self) -> None: ...

    def settings(self) -> None: ...

    def ask_text(
        self, title: str, text: str, limit: int, then: Callable[[str], object], digits: bool = False
    ) -> None:
        """`then` gets the text without outer spaces, unless the player cancels. Only digits may be empty."""

    def lobby(self, gather: Callable[["Party"], "Gathering"]) -> None:
        """Listens for phones while the lobby, or a scene that `hosts_phones`, is open."""

    def demo(self) -> None: ...

    def review(self, record: Record) -> None:
        """Of the record's last finished round."""

    def pairs(self, record: Record) -> None:
        """Of the record's last finished round."""

    def invite_guest(self, heir: Profile | None = None) -> None:
        """Offers the guest's progress to this player, or else asks for a name to keep it under."""

    def welcome(self, profile: Profile) -> None:
        """Of a player who has just been made. The first is offered the guest's progress."""

    # Prizes wait until a celebration is left, so that they cover none

    def collect_prizes(self, profile_id: str) -> None:
        """Those that were earned away from the table."""

    def after_prizes(self, then: Callable[[], object]) -> None:
        """Holds one ceremony for the prizes that wait, if any, and goes on."""

    def stop_playing(self, leave: Callable[[], object]) -> None:
        """As `after_prizes`. Then a guest who has something to keep is asked for a name, once."""

    # In place of all that is open

    def to_title(self) -> None: ...

    def to_arcade(self) -> None: ...

    def to_rivals(self, game: str) -> None: ...

    def to_cup(self, game: str, played: bool = False) -> None: ...

    def to_tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None: ...

    def leave_level(self, level: Level) -> None:
        """To where the level is listed."""

    def quick_start(self, game: str) -> None: ...

    def duel(self, game: str, character_id: str) -> None: ...

    def play_fixture(self, game: str) -> None: ...

    def play_last_table(self) -> None: ...

    def switch_game(self, game: str, played: Record) -> None:
        """Deals that game to the seats of a match that is over."""

    def end_evening(self) -> None:
        """With its podium, after the prizes."""

    def play_level(self, level: Level) -> None: ...

    def start_match(self, record: Record, phones: Sequence[int] = ()) -> None:
        """Opens the table at the record's last position, as a new match of the player's own.

        The seats in `phones` wait for one. A phone that has joined gets the seat that bears its name.
        """

    def continue_match(self, match_id: str) -> bool:
        """If it cannot be opened, the banner says why."""

    def puzzles(self, game: str) -> None:
        """The puzzle that the player has left open, or else the next."""

    def start_tutorial(self, game: str, chapter: int = 0) -> None: ...

    def quit(self) -> None: ...
