"""The ways to a table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.levels.level import Level
from game.match.record import Record
from game.rules.errors import BadInput
from game.ui import cast
from game.ui.language import _, complaint_sentence, letters_missing_from
from game.ui.routes.phones import PhoneRoutes

if TYPE_CHECKING:
    from game.play.opening import Opened, Opener
    from game.play.runner import Runner
    from game.ui.scenes.decoration import Decoration
    from game.ui.table.client import TableClient


class TableRoutes(PhoneRoutes):
    def quick_start(self, game: str) -> None:
        from game.play.matchmaking import quick_table

        self.start_match(quick_table(self._home, game, cast.current_seat(self._home), self._chance))

    def duel(self, game: str, character_id: str) -> None:
        from game.ai.cast import CAST
        from game.play.matchmaking import table_with

        self.start_match(table_with(game, cast.current_seat(self._home), [CAST[character_id]]))

    def play_fixture(self, game: str) -> None:
        player = cast.current_seat(self._home)
        self.after_prizes(partial(self._sit_down, lambda opener: opener.fixture(game, player)))

    def play_last_table(self) -> None:
        from game.ui.menus.last_tables import dealable, last_phones, last_table, remembered

        table = dealable(last_table(self._home))
        phones = last_phones(self._home, table)
        self.start_match(remembered(self._home, table, phones), phones)

    def switch_game(self, game: str, played: Record) -> None:
        from game.ui.menus.last_tables import remembered, same_seats_at

        phones = [*self._phone_table.seats] if self._phone_table else []
        self.start_match(remembered(self._home, same_seats_at(self._home, game, played), phones))

    def end_evening(self) -> None:
        from game.ui.scenes.results.evening import EveningScene

        def podium() -> None:
            # Nothing follows "Good night!", so a guest is asked for a name another time.
            matches, self.match_at_table, self._has_played = self._home.evening.end(), None, False
            self._stack.start_over(EveningScene(self, self._audio, self._preferences, matches))

        self.after_prizes(podium)

    def play_level(self, level: Level) -> None:
        self.start_match(level.record(cast.current_seat(self._home)))

    def start_match(self, record: Record, phones: Sequence[int] = ()) -> None:
        sit_down = partial(self._sit_down, lambda opener: opener.start(record), phones)
        if self._phone_table and self._phone_table.all_ready:
            sit_down()  # Nobody may be near the laptop to end a ceremony, so the prizes wait.
        else:
            self.after_prizes(sit_down)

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
        from game.ui.scenes.arcade.tutorial.chapters import open_chapter

        self._show_table(*open_chapter(self, self._opener(), self._devices, self._home, game, chapter))

    def puzzles(self, game: str) -> None:
        from game.ui.scenes.puzzles import PuzzleRun

        run = PuzzleRun(self, self._home, self._worker, self._chance, self._opener(), self._show_table, game)
        self.after_prizes(run.serve)

    def demo(self) -> None:
        from game.ui.scenes.demo import DemoScene, open_demo

        self.push(DemoScene(self, self._stage_kit(), open_demo(self._opener())))

    def _sit_down(self, open_match: Callable[["Opener"], "Opened"], phones: Sequence[int] = ()) -> bool:
        from game.ui.scenes.arcade.level_decoration import LevelDecoration
        from game.ui.scenes.cup.decoration import CupDecoration
        from game.ui.scenes.decoration import Decoration

        try:
            runner, level, diverted, season = open_match(self._opener())
        except BadInput as error:
            self.match_at_table = None
            self._banner.say(complaint_sentence(error))
            return False
        if diverted:
            self._banner.say(_("Your first try at this deal is not over, so it goes on here."))
        if level:
            self._show_table(runner, LevelDecoration(self, self._home, self._worker, level))
            return True
        if season:
            self._show_table(runner, CupDecoration(self, runner.rules.name, season))
            return True
        self._seat_phones(runner, phones)
        client = self._show_table(runner, Decoration(self, self._way_back()))
        if phones:
            self._await_phones(client)
        return True

    def _way_back(self) -> Callable[[], object]:
        """To the arcade if the player has come through it, also after a rematch."""
        from game.ui.scenes.arcade import ArcadeScene
        from game.ui.scenes.table import TableScene

        for scene in self._stack.scenes:
            if isinstance(scene, ArcadeScene):
                return self.to_arcade
            if isinstance(scene, TableScene) and scene.decoration.leave == self.to_arcade:
                return self.to_arcade
        return self.to_title

    def _show_table(self, runner: "Runner", decoration: "Decoration") -> "TableClient":
        from game.match.trophies import TROPHIES
        from game.play.messages import Awarded, Unlocked
        from game.ui.scenes.table import TableScene

        def news(reward: Unlocked | Awarded) -> None:
            seats = table.client.seats
            if isinstance(reward, Unlocked):
                self._prizes.hear(reward.profile, reward.design, seats, table.client.view.winners or ())
            else:
                in_company = sum(seat.is_human for seat in seats) > 1
                names = (seats[seat].name for seat in reward.seats if in_company)
                self.plaques.add([one for one in TROPHIES if one.id == reward.trophy], ", ".join(names))

        self.match_at_table, self._has_played = runner.match_id, True
        kit = self._stage_kit(runner.finished_record().seats)
        table = TableScene(self, kit, self._devices, self._hosting, news, runner, decoration)
        self._stack.start_over(table)
        return table.client

    def open_file(self, path: Path) -> None:
        """Raises BadInput. A file from elsewhere is never written to: play goes on in a copy."""
        from game.storage.opened_files import checked_record, is_deck, is_finished

        if is_deck(path):
            self._open_deck(path)
            return
        # A long path would push the cause out of the banner.
        record = checked_record(path, cast.current_seat(self._home), path.name)
        self._title()  # That lets go of the match, should it be the one on the table.
        if missing := letters_missing_from(*(seat.name for seat in record.seats)):
            self._banner.say(missing)
        if is_finished(record):
            self.review(record)
        elif match_id := self._home.matches.id_of(path):
            self.continue_match(match_id)
        else:
            self.start_match(record)
