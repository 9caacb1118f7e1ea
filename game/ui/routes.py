"""The one place that knows every screen, and hands each the services that it uses.

A scene is imported on the way there, so that the first frame waits for none but the title.
"""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.ai.worker import Worker
from game.match.levels.level import Level
from game.match.record import Record
from game.match.seats import Seat
from game.rules.errors import BadInput
from game.rules.game import AnyRules
from game.storage.home import Home
from game.storage.profiles import Profile
from game.ui import cast
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.input.devices import Devices
from game.ui.language import _, complaint_sentence
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.play.opening import Opened, Opener
    from game.play.runner import Runner
    from game.ui.rewards import Prizes
    from game.ui.scenes.decoration import Decoration
    from game.ui.table.stage_state import StageKit


_ON_THE_WAY = (
    *("game.play.opening", "game.storage.levels", "game.ui.rewards", "game.ui.scenes.table"),
    *("game.ui.scenes.arcade.level_decoration", "game.ui.scenes.setup", "game.ui.scenes.results.evening"),
)


@dataclass
class Routes(Navigator):
    _stack: Stack
    _home: Home
    _worker: Worker
    _display: Display
    _preferences: Preferences
    _audio: Audio
    _devices: Devices
    _banner: Banner
    _chance: Random
    _quit: Callable[[], None]
    #: The id of the saved match whose table is open, or is being opened.
    match_at_table: str | None = None
    #: Since the menus were last come back to.
    _has_played: bool = False

    def push(self, scene: Scene) -> None:
        self._stack.push(scene)

    def pop(self) -> None:
        self._stack.pop()

    def quit(self) -> None:
        self._quit()

    def load_ahead(self) -> None:
        """Behind the title screen, so that the way to the table waits for no import."""
        threading.Thread(
            target=lambda: [*map(import_module, _ON_THE_WAY)], name="imports", daemon=True
        ).start()

    # The menus

    def setup(self, game: str | None = None) -> None:
        from game.ui.scenes.setup import SetupScene

        self.push(SetupScene(self, self._home, self._worker, self._preferences, self._audio, game))

    def rules(self, rules: AnyRules | None = None) -> None:
        from game.ui.scenes.rules import RulesScene

        self.push(RulesScene(self, self._preferences, self._audio, rules))

    def players(self) -> None:
        from game.ui.scenes.players import PlayersScene

        self.push(PlayersScene(self, self._home, self._preferences))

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
        self._leave_for(self._title)

    def _title(self) -> None:
        from game.ui.scenes.title import TitleScene

        self.match_at_table = None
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

        self._prizes.forget_wearers()
        self.collect_prizes(self._home.settings.profile)
        self.push(CollectionScene(self, self._home, self._audio))
        self.after_prizes(lambda: None)

    def to_arcade(self) -> None:
        self._leave_for(self._arcade_alone)

    def _arcade_alone(self) -> None:
        self._title()
        self.arcade()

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

    def review(self, record: Record) -> None:
        from game.ui.scenes.review import ReviewScene

        self.push(ReviewScene(self, self._stage_kit(), self._worker, self._banner, self._home.folder, record))

    def pairs(self, record: Record) -> None:
        from game.ui.scenes.maths import PairsScene

        self.push(PairsScene(self, record))

    # Prizes, and the guest's progress

    @cached_property
    def _prizes(self) -> "Prizes":
        from game.ui.rewards import Prizes

        return Prizes(self._home)

    def collect_prizes(self, profile_id: str) -> None:
        self._prizes.collect(profile_id)

    def after_prizes(self, then: Callable[[], object]) -> None:
        if not (self._stack.scenes and self._prizes.waiting):
            then()
            return
        from game.ui.scenes.prize import PrizeScene

        prizes = self._prizes.take()
        use = partial(self._prizes.use, prizes[0])
        self.push(PrizeScene(self, self._audio, self._preferences, prizes, use, then))

    def stop_playing(self, leave: Callable[[], object]) -> None:
        from game.storage.players.guest import invite_once

        def rest() -> None:
            leave()
            if not cast.current_seat(self._home).profile and invite_once(self._home):
                self._invite(None, self._banner)

        self.after_prizes(rest)

    def _leave_for(self, menu: Callable[[], object]) -> None:
        played, self._has_played = self._has_played, False
        (self.stop_playing if played else self.after_prizes)(menu)

    def invite_guest(self, heir: Profile | None = None) -> None:
        self._invite(heir, None)

    def _invite(self, heir: Profile | None, banner: Banner | None) -> None:
        from game.ui.scenes.players.keeping import KeepingScene

        self.push(KeepingScene(self, self._home, self._preferences, self._audio, heir, banner))

    def welcome(self, profile: Profile) -> None:
        from game.storage.players.guest import belongings

        if len(self._home.profiles.all()) == 1 and any(belongings(self._home, profile)):
            self.invite_guest(profile)

    # The table

    def quick_start(self, game: str) -> None:
        from game.storage import levels

        self.play_level(levels.quick_start(game))

    def play_last_table(self) -> None:
        from game.ui.menus.last_tables import dealable, last_table, remembered

        self.start_match(remembered(self._home, dealable(last_table(self._home))))

    def switch_game(self, game: str, played: Record) -> None:
        from game.ui.menus.last_tables import remembered, same_seats_at

        self.start_match(remembered(self._home, same_seats_at(self._home, game, played)))

    def end_evening(self) -> None:
        from game.ui.scenes.results.evening import EveningScene

        def podium() -> None:
            # Nothing follows "Good night!", so a guest is asked for a name another time.
            matches, self.match_at_table, self._has_played = self._home.evening.end(), None, False
            self._stack.start_over(EveningScene(self, self._audio, self._preferences, matches))

        self.after_prizes(podium)

    def play_level(self, level: Level) -> None:
        self.start_match(level.record(cast.current_seat(self._home)))

    def start_match(self, record: Record) -> None:
        self.after_prizes(lambda: self._sit_down(lambda opener: opener.start(record)))

    def continue_match(self, match_id: str) -> bool:
        self.match_at_table = match_id
        if match_id in (set_aside := self._home.settings.set_aside):
            self._home.change_settings(set_aside=tuple(other for other in set_aside if other != match_id))
        return self._sit_down(lambda opener: opener.resume(match_id))

    def set_match_aside(self, log: Path | None) -> None:
        """After an error at the table, which Continue would only run into again."""
        match_id, self.match_at_table = self.match_at_table, None
        assert match_id is not None
        self._home.change_settings(set_aside=(*self._home.settings.set_aside, match_id))
        self._home.matches.release(match_id)
        self._title()
        self._banner.say(
            _("Something went wrong at the table. The match is saved: look for it under Matches.")
        )
        if log:
            self._banner.say(_("The details are in {path}").format(path=log))

    def start_tutorial(self, game: str, chapter: int = 0) -> None:
        from game.ui.scenes.arcade.tutorial import open_chapter

        self._show_table(*open_chapter(self, self._opener(), self._devices, self._home, game, chapter))

    def demo(self) -> None:
        from game.ui.scenes.demo import DemoScene, open_demo

        self.push(DemoScene(self, self._stage_kit(), open_demo(self._opener())))

    def _opener(self) -> "Opener":
        from game.play.opening import Opener

        return Opener(self._home, self._worker, self._chance, cast.filled)

    def _stage_kit(self, seats: Sequence[Seat] = ()) -> "StageKit":
        from game.ui.table.stage_state import StageKit

        return StageKit(self._display, self._audio, self._preferences, self._prizes.dress(seats))

    def _sit_down(self, open_match: Callable[["Opener"], "Opened"]) -> bool:
        from game.ui.scenes.arcade.level_decoration import LevelDecoration
        from game.ui.scenes.decoration import Decoration

        try:
            runner, level, diverted = open_match(self._opener())
        except BadInput as error:
            self.match_at_table = None
            self._banner.say(complaint_sentence(error))
            return False
        if diverted:
            self._banner.say(_("Your first try at this deal is not over, so it goes on here."))
        self._show_table(
            runner, LevelDecoration(self, self._home, self._worker, level) if level else Decoration(self)
        )
        return True

    def _show_table(self, runner: "Runner", decoration: "Decoration") -> None:
        from game.ui.scenes.table import TableScene

        def news(profile_id: str, design: str) -> None:
            self._prizes.hear(profile_id, design, table.client.seats, table.client.view.winners or ())

        self.match_at_table, self._has_played = runner.match_id, True
        kit = self._stage_kit(runner.finished_record().seats)
        table = TableScene(self, kit, self._devices, news, runner, decoration)
        self._stack.start_over(table)

    def open_file(self, path: Path) -> None:
        """Raises BadInput. A file from elsewhere is never written to: play goes on in a copy."""
        from game.storage.opened_files import checked_record, is_deck, is_finished

        if is_deck(path):
            self._open_deck(path)
            return
        # A long path would push the cause out of the banner.
        record = checked_record(path, cast.current_seat(self._home), path.name)
        self._title()  # That lets go of the match, should it be the one on the table.
        if is_finished(record):
            self.review(record)
        elif match_id := self._home.matches.id_of(path):
            self.continue_match(match_id)
        else:
            self.start_match(record)
