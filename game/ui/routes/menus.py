"""The ways to the title, its menus, and a look back at a match."""

from collections.abc import Callable
from pathlib import Path

from game.match.record import Record
from game.rules.game import AnyRules
from game.rules.vri.cards import Deck
from game.ui.language import _
from game.ui.routes.imports import PHONES, TEACHING, WORKBOOKS, import_behind
from game.ui.routes.prizes import PrizeRoutes


class MenuRoutes(PrizeRoutes):
    def to_title(self) -> None:
        self._leave_for(self._title)

    def _title(self) -> None:
        from game.ui.scenes.title import TitleScene

        self.match_at_table = None
        self._stack.start_over(TitleScene(self, self._home, self._audio, self._display))

    def setup(self, game: str | None = None) -> None:
        from game.ui.scenes.setup import SetupScene
        from game.ui.scenes.setup.draft import Draft

        self.push(
            SetupScene(
                self, self._home, self._worker, self._preferences, self._audio, Draft(self._home, game)
            )
        )
        # Whoever has never invited a phone is spared the server's memory.
        if self._home.settings.knows_firewall:
            import_behind(PHONES)

    def rules(self, rules: AnyRules | None = None) -> None:
        from game.ui.scenes.rules import RulesScene

        self.push(RulesScene(self, self._preferences, self._audio, rules))

    def players(self) -> None:
        from game.ui.scenes.players import PlayersScene

        self.push(PlayersScene(self, self._home, self._preferences))

    def classes(self) -> None:
        from game.ui.scenes.classes.scene import ClassesScene

        self.push(ClassesScene(self, self._home, self._banner))
        import_behind(TEACHING)

    def guide(self, class_id: str) -> None:
        from game.ui.scenes.printouts.guide import GuideScene

        self.push(GuideScene(self, class_id))

    def printouts(self, class_id: str = "", deck: Deck | None = None, kind: str = "cards") -> None:
        from game.ui.scenes.printouts.scene import PrintScene

        self.push(PrintScene(self, self._home, self._worker, self._home.classes.get(class_id), deck, kind))

    def team_quiz(self, class_id: str = "") -> None:
        from game.ui.scenes.teams.line_up import LineUpScene

        self.push(
            LineUpScene(
                self, self._home, self._preferences, self._audio, self._banner, self._chance, class_id
            )
        )

    def choose_file(self, title: str, then: Callable[[Path], object]) -> None:
        from game.ui.scenes.setup.files import FilesScene

        self.push(FilesScene(self, self._home.folder, then, title))
        import_behind(WORKBOOKS)

    def maths(self, profile_id: str) -> None:
        from game.ui.scenes.maths import MathsScene

        self.push(MathsScene(self, self._home.profiles, profile_id))

    def overview(self, class_id: str = "") -> None:
        from game.ui.scenes.maths import OverviewScene

        profiles, classes = self._home.profiles, self._home.classes
        if shown := classes.get(class_id):
            title = _("Overview of {name}").format(name=shown.name)
            self.push(OverviewScene(self, profiles, title, shown.pupils, classes.exports(class_id)))
        else:
            title, exports = _("Overview of all players"), self._home.folder / "exports"
            self.push(OverviewScene(self, profiles, title, profiles.all(), exports))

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

    def list_keys(self) -> None:
        from game.ui.scenes.settings.key_list import KeyList

        self.push(KeyList(self, self._preferences.current, self._stack.top))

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

    def review(self, record: Record) -> None:
        from game.ui.scenes.review import ReviewScene

        self.push(ReviewScene(self, self._stage_kit(), self._worker, self._banner, self._home.folder, record))

    def pairs(self, record: Record) -> None:
        from game.ui.scenes.maths import PairsScene

        self.push(PairsScene(self, record))
