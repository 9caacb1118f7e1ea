"""A fixture at the table. Its result leads back to the club house."""

from functools import partial

from game.match.cup.season import LEAGUE_DAYS, Season
from game.ui.language import _
from game.ui.menus.buttons import MenuEntry
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.cup.wording import day_name
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.results.scene import Onward
from game.ui.table.client import TableClient


class CupDecoration(Decoration):
    def __init__(self, navigator: Navigator, season: Season) -> None:
        super().__init__(navigator)
        self._season = season

    @property
    def title(self) -> str:
        return day_name(self._season, self._season.day)

    def pause_entries(self, client: TableClient) -> list[MenuEntry]:
        return [("leave", _("Save and leave"), "back", partial(self._navigator.to_cup, client.rules.name))]

    def ending(self, client: TableClient) -> Scene | None:
        if not client.latest.round_end:
            return None
        label = _("To the league table") if self._season.day < LEAGUE_DAYS else _("To the podium")
        onward = Onward(label, partial(self._navigator.to_cup, client.rules.name, played=True))
        return ResultsScene(self._navigator, client, onward)
