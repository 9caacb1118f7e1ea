"""The ways to the phones' lobby, and who sits where when a table opens."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.rules.errors import BadInput
from game.ui import cast
from game.ui.language import complaint_sentence
from game.ui.routes.imports import PHONES, import_behind
from game.ui.routes.menus import MenuRoutes

if TYPE_CHECKING:
    from game.play.runner import Runner
    from game.storage.lessons import Plan
    from game.storage.phones import PhoneMatch
    from game.ui.phones.gathering import Gathering
    from game.ui.table.client import TableClient
    from game.web.party import Party
    from game.web.races import Races
    from game.web.table import PhoneTable


class PhoneRoutes(MenuRoutes):
    @property
    def _phone_table(self) -> "PhoneTable | None":
        return self._hosting.party.table if self._hosting.party else None

    def open_party(self, resumed: "PhoneMatch | None" = None) -> "Party":
        """Raises BadInput."""
        from game.ui.phone_pictures import paint

        return self._hosting.open(paint, resumed)

    def lobby(self, gather: Callable[["Party"], "Gathering"]) -> None:
        self._listen(lambda party: self._show_lobby(gather(party)))

    def lesson(self, class_id: str) -> None:
        from game.play.lesson import Lesson
        from game.ui.scenes.classes.lesson import LessonScene
        from game.web.classroom import Classroom

        def begin(party: "Party") -> None:
            if school_class := self._home.classes.get(class_id):
                lesson = Lesson(self._home, self._worker, self._chance, cast.filled, school_class)
                self.push(LessonScene(self, self._audio, self._banner, Classroom(party, lesson)))

        self._listen(begin, self._home.classes.lesson(class_id).value.devices_on(date.today()))

    def plan_lesson(self, plan: "Plan", pupils: Callable[[], int], deal: Callable[["Plan"], object]) -> None:
        from game.ui.scenes.setup.lesson import LessonSetupScene

        self.push(
            LessonSetupScene(
                self, self._home, self._worker, self._preferences, self._audio, plan, pupils, deal
            )
        )

    def _listen(self, then: Callable[["Party"], object], resumed: "PhoneMatch | None" = None) -> None:
        from game.ui.scenes.lobby.firewall import FirewallScene

        def listen() -> None:
            self._home.change_settings(knows_firewall=True)
            if party := self._party_or_complaint(resumed):
                then(party)

        if self._hosting.party or self._home.settings.knows_firewall:
            listen()
        else:
            self.push(FirewallScene(self, listen))
            import_behind(PHONES)

    def rush_race(self) -> None:
        from game.ui.scenes.race.scene import RaceScene, StartingLine

        def start(party: "Party", races: "Races") -> None:
            self.push(RaceScene(self, self._home, self._preferences, self._audio, self._chance, party, races))

        self.lobby(lambda party: StartingLine(party, start))

    def _party_or_complaint(self, resumed: "PhoneMatch | None" = None) -> "Party | None":
        try:
            return self.open_party(resumed)
        except BadInput as error:
            self._banner.say(complaint_sentence(error))
            return None

    def _show_lobby(self, gathering: "Gathering") -> None:
        from game.ui.scenes.lobby.scene import LobbyScene

        self.push(LobbyScene(self, self._audio, self._preferences, self._banner, gathering))

    def _seat_phones(self, runner: "Runner", phones: Sequence[int]) -> None:
        """With no network the laptop keeps their seats."""
        kept = self._home.phones.of(runner.match_id)
        party = self._party_or_complaint(kept) if kept or phones else self._hosting.party
        if party:
            party.sit_down(runner, vacant=phones)

    def _await_phones(self, client: "TableClient") -> None:
        party = self._hosting.party
        if party and party.table and not all(seat.guest for seat in party.table.seats.values()):
            from game.ui.scenes.lobby.at_table import TableGathering

            self._show_lobby(TableGathering(party, client, opening=True))
