"""The one place that knows every screen, and hands each the services that it uses.

A scene is imported on the way there, so that the first frame waits for none but the title.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.levels.level import Level
from game.match.levels.level_format import level_of
from game.match.record import Record, begun_now
from game.match.session import Session
from game.rules.game import AnyRules
from game.ui import cast
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.table.occasion import Occasion

if TYPE_CHECKING:
    from game.ui.app import App


class Routes(Navigator):
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stack = app.stack
        self._home = app.home
        self._worker = app.worker
        self._display = app.display
        self._preferences = app.preferences
        self._audio = app.audio
        self._devices = app.devices
        self._banner = app.banner
        self._chance = app.chance

    def push(self, scene: Scene) -> None:
        self._stack.push(scene)

    def pop(self) -> None:
        self._stack.pop()

    def quit(self) -> None:
        self._app.running = False

    # The menus

    def setup(self, game: str | None = None) -> None:
        from game.ui.scenes.setup import SetupScene

        self.push(SetupScene(self, self._home, self._preferences, self._audio, game))

    def rules(self, rules: AnyRules | None = None) -> None:
        from game.ui.scenes.rules import RulesScene

        self.push(RulesScene(self, self._preferences, self._audio, rules))

    def players(self) -> None:
        from game.ui.scenes.players import PlayersScene

        self.push(PlayersScene(self, self._home.profiles, self._home.matches, self._preferences))

    def maths(self, profile_id: str) -> None:
        from game.ui.scenes.maths import MathsScene

        self.push(MathsScene(self, self._home.profiles, self._home.folder, profile_id))

    def matches(self) -> None:
        from game.ui.scenes.matches import MatchesScene

        self.push(MatchesScene(self, self._home.matches, self._banner))

    def settings(self) -> None:
        from game.ui.scenes.settings import SettingsScene

        self.push(
            SettingsScene(
                self, self._preferences, self._display, self._devices, self._audio, self._home.folder
            )
        )

    def ask_text(
        self, title: str, text: str, limit: int, then: Callable[[str], object], digits: bool = False
    ) -> None:
        from game.ui.scenes.typing import TypingScene

        self.push(
            TypingScene(self, self._display, self._devices, self._audio, title, text, limit, then, digits)
        )

    def _open_deck(self, path: Path) -> None:
        """In the set-up that is open, or else in a new one over whatever is."""
        from game.ui.scenes.setup.scene import DECK_GAME, SetupScene

        if not any(isinstance(scene, SetupScene) for scene in self._stack.scenes):
            self.setup(DECK_GAME)
        while not isinstance(setup := self._stack.top, SetupScene):
            self.pop()
        setup.show_deck(path)

    # The title, the arcade, and looking back

    def to_title(self) -> None:
        from game.ui.scenes.title import TitleScene

        self._stack.start_over(TitleScene(self, self._home, self._audio, self._display))

    def arcade(self) -> None:
        from game.ui.scenes.arcade import ArcadeScene

        self.push(ArcadeScene(self, self._home, self._worker))

    def tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None:
        from game.ui.scenes.arcade.tour import TourScene

        self.push(TourScene(self, self._home, self._audio, game, left, onward))

    def level_card(self, level: Level, number: int = 0) -> None:
        from game.ui.scenes.arcade.card import LevelCard

        self.push(LevelCard(self, self._home, self._worker, level, number))

    def own_levels(self) -> None:
        from game.ui.scenes.arcade.own import OwnLevelsScene

        self.push(OwnLevelsScene(self, self._home, self._banner))

    def rush(self) -> None:
        from game.ui.scenes.rush import RushScene

        self.push(
            RushScene(
                self,
                self._home,
                self._preferences,
                self._audio,
                self._banner,
                self._devices,
                self._display,
                self._chance,
            )
        )

    def high_scores(self, table: str | None = None) -> None:
        from game.ui.scenes.scores import HighScoresScene

        self.push(HighScoresScene(self, self._home, self._audio, table))

    def collection(self) -> None:
        from game.ui.scenes.collection import CollectionScene

        self.push(CollectionScene(self, self._home, self._audio, self._banner))

    def to_arcade(self) -> None:
        self.to_title()
        self.arcade()

    def to_tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None:
        self.to_arcade()
        self.tour(game, left, onward)

    def leave_level(self, level: Level) -> None:
        if level.tour:
            self.to_tour(level.tour, left=level)
        else:
            self.to_arcade()

    def review(self, record: Record) -> None:
        from game.ui.scenes.review import ReviewScene

        self.push(ReviewScene(self._app, record))

    def pairs(self, record: Record) -> None:
        from game.ui.scenes.maths import PairsScene

        self.push(PairsScene(self, record))

    # The table

    def quick_start(self, game: str) -> None:
        from game.storage import levels

        self.play_level(levels.quick_start(game))

    def play_level(self, level: Level) -> None:
        self.start_match(level.record(cast.current_seat(self._home)))

    def start_match(self, record: Record) -> None:
        session = Session.resume(record if record.started else begun_now(record))
        has_people = any(seat.is_human for seat in record.seats)
        self._sit_down(
            session, self._home.matches.new_id() if has_people and session.winners is None else None
        )

    def continue_match(self, match_id: str) -> bool:
        record = self._home.matches.load(match_id)
        if record is None:
            self._banner.say(_("That match cannot be opened."))
            return False
        self._sit_down(Session.resume(record), match_id)
        return True

    def start_tutorial(self, game: str) -> None:
        from game.ui.scenes.arcade.tutorial import COURSES, open_chapter

        open_chapter(self._app, COURSES[game](), 0)

    def demo(self) -> None:
        from game.ui.scenes.title.attract import AttractScene

        self.push(AttractScene(self._app))

    def _sit_down(self, session: Session, match_id: str | None) -> None:
        from game.ui.scenes.arcade.playing import LevelOccasion
        from game.ui.scenes.table import TableScene

        for index, seat in enumerate(cast.filled(session.seats)):
            session.reseat(index, seat)
        level = level_of(session.record)
        occasion = (
            Occasion() if level is None or level.is_quick_table else LevelOccasion(level, session.record)
        )
        self._stack.start_over(TableScene(self._app, session, match_id, occasion))

    def open_file(self, path: Path) -> None:
        """Raises BadInput. A file from elsewhere is never written to: play goes on in a copy."""
        from game.storage.opened_files import checked_record, is_deck

        if is_deck(path):
            self._open_deck(path)
            return
        # A long path would push the cause out of the banner.
        record = checked_record(path, cast.current_seat(self._home), path.name)
        if Session.resume(record).winners is not None:
            self.to_title()
            self.review(record)
        elif match_id := self._home.matches.id_of(path):
            self.to_title()  # That lets go of the match, should it be the one on the table.
            self.continue_match(match_id)
        else:
            self.start_match(record)
