"""A fixture at the table, with its sign. Its result leads back to the club house."""

from functools import partial

from game.match.cup.season import LEAGUE_DAYS, Season
from game.storage.players.cup import lead_in
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.cup.sign import draw_sign
from game.ui.scenes.cup.wording import day_name, verdict
from game.ui.scenes.decoration import Decoration
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.results.scene import Series
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker


class CupDecoration(Decoration):
    def __init__(self, navigator: Navigator, game: str, season: Season) -> None:
        super().__init__(navigator, partial(navigator.to_cup, game))
        self._season = season

    @property
    def title(self) -> str:
        return day_name(self._season, self._season.day)

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        client, season = picker.client, self._season
        stage, is_final = client.stage, season.day == LEAGUE_DAYS and season.in_final
        draw = partial(
            draw_sign, canvas, stage, client.rules, _("The final") if is_final else self.title, is_final
        )
        canvas.unchanged("cup sign", (self, stage.layout, len(stage.view.results)), draw)

    def ending(self, client: TableClient) -> Scene | None:
        if not client.latest.round_end:
            return None
        season, winners, terms = self._season, client.view.winners, client.latest.terms
        is_last = season.day == LEAGUE_DAYS
        series = Series(
            self.title,
            verdict(season, lead_in(season, terms.seats, winners, terms.assisted), client.stage.voice)
            if is_last and winners
            else "",
            _("To the podium") if is_last else _("To the league table"),
            partial(self._navigator.to_cup, client.rules.name, played=True),
        )
        return ResultsScene(self._navigator, client, self.leave, series)
