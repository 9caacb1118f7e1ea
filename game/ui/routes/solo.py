"""The ways about the arcade."""

from game.match.levels.level import Level
from game.ui.routes.menus import MenuRoutes


class SoloRoutes(MenuRoutes):
    def arcade(self) -> None:
        from game.ui.scenes.arcade import ArcadeScene

        self.push(ArcadeScene(self, self._home, self._worker))

    def tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None:
        from game.ui.scenes.arcade.tour import TourScene

        self.push(TourScene(self, self._home, self._audio, game, left, onward))

    def level_card(self, level: Level, number: int = 0) -> None:
        from game.ui.scenes.arcade.card import LevelCard

        self.push(LevelCard(self, self._home, self._worker, level, number))

    def rivals(self, game: str) -> None:
        from game.ui.scenes.arcade.wall import WallScene

        self.push(WallScene(self, self._home, game))

    def cup(self, game: str, played: bool = False) -> None:
        from game.ui.scenes.cup.club import ClubScene

        self.push(ClubScene(self, self._home, self._audio, self._chance, game, played))

    def calendar(self, game: str) -> None:
        from game.ui.scenes.arcade.calendar import CalendarScene

        self.push(CalendarScene(self, self._home, game))

    def statistics(self) -> None:
        from game.ui.scenes.arcade.statistics import StatisticsScene

        self.push(StatisticsScene(self, self._home))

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
                self._devices,
                self._display,
                self._chance,
            )
        )

    def high_scores(self, table: str | None = None) -> None:
        from game.ui.scenes.scores import HighScoresScene

        self.push(HighScoresScene(self, self._home, self._audio, table))

    def cabinet(self) -> None:
        from game.storage.players.cabinet import credit
        from game.ui.scenes.cabinet import CabinetScene

        self._prizes.forget_wearers()
        # What is new shines in the cabinet, and needs no plaque.
        credit(self._home, self._home.settings.profile)
        self._prizes.collect(self._home.settings.profile)
        self.push(CabinetScene(self, self._home, self._audio))
        self.after_prizes(lambda: None)

    def to_arcade(self) -> None:
        self._leave_for(self._arcade_alone)

    def _arcade_alone(self) -> None:
        self._title()
        self.arcade()

    def to_rivals(self, game: str) -> None:
        def go() -> None:
            self._arcade_alone()
            self.rivals(game)

        self._leave_for(go)

    def to_cup(self, game: str, played: bool = False) -> None:
        def go() -> None:
            self._arcade_alone()
            self.cup(game, played)

        (self.after_prizes if played else self._leave_for)(go)

    def to_tour(self, game: str, left: Level | None = None, onward: Level | None = None) -> None:
        def go() -> None:
            self._arcade_alone()
            self.tour(game, left, onward)

        (self.after_prizes if onward else self._leave_for)(go)

    def leave_level(self, level: Level) -> None:
        if level.tour:
            self.to_tour(level.tour, left=level)
        else:
            self.to_arcade()
