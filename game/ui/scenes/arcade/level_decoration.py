"""A level at the table: its goal on show, and its verdict at the end."""

from collections.abc import Sequence
from functools import partial

from game.ai.worker import Worker
from game.match.conditions import AT_MOST
from game.match.levels.judging import LevelProgress, Status
from game.match.levels.level import Level
from game.storage.home import Home
from game.storage.players.progress import progress_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XS
from game.ui.input.form import Form
from game.ui.language import _, language
from game.ui.menus.buttons import MenuEntry
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.arcade import goal_strip
from game.ui.scenes.arcade.verdict import VerdictScene
from game.ui.scenes.decoration import Decoration
from game.ui.table.buttons import wide_tool_slot
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker
from game.words import goals
from game.words.telling import Telling, said
from game.words.text import Text


class LevelDecoration(Decoration):
    margins = (goal_strip.HEIGHT, 0.0)

    def __init__(self, navigator: Navigator, home: Home, worker: Worker, level: Level) -> None:
        super().__init__(navigator)
        before = progress_of(home, home.settings.profile)
        self._verdict = partial(VerdictScene, navigator, home, worker, before)
        self._judged = False
        self.level = level
        self.shows_deal = not level.is_puzzle
        self._stars: int | None = None

    @property
    def title(self) -> str:
        return self.level.title.said_in(language())

    def update(self, client: TableClient, dt: float) -> bool:
        progress = _progress(client)
        before, self._stars = self._stars, _stars_in_hand(progress)
        if before is not None and self._stars > before and progress.status is Status.RUNNING:
            client.director.cue("star")
        return False

    def goals(self, client: TableClient) -> Sequence[Text]:
        return list(map(said, goals.told_stars(client.stage.presenter.words, _progress(client))))

    def told(self, picker: Picker, telling: Telling) -> Sequence[Text]:
        """The verdict counts out the last ones."""
        stars = zip(goals.star_lines(self.level, telling.words), _progress(picker.client).stars, strict=True)
        lines = (said(goals.settled(telling.language, line, star)) for line, star in stars)
        return () if self.is_over(picker.client) else list(dict.fromkeys(lines))

    def is_over(self, client: TableClient) -> bool:
        return _progress(client).status is not Status.RUNNING

    def ending(self, client: TableClient) -> Scene | None:
        if not self.is_over(client):
            return super().ending(client)
        self._judged = True
        return self._verdict(client, self.level)

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        client, layout = picker.client, picker.stage.layout
        # Behind the verdict, the strip would give away the stars that are being counted out.
        if not (self._judged or goal_strip.sheet_is_up(form)):
            above = layout.field.y - goal_strip.HEIGHT - GAP_XS
            strip = canvas.box.inset(GAP)._replace(y=above, h=goal_strip.HEIGHT)
            draw = partial(
                goal_strip.draw, canvas, strip, self.level, _progress(client), client.stage.presenter
            )
            canvas.unchanged("goal", (_progress(client), strip), draw)
        if self.level.is_puzzle:
            box = wide_tool_slot(layout)
            form.button("restart", box, _("Start again"), partial(self._restart, client), icon="first")

    def pause_entries(self, client: TableClient) -> list[MenuEntry]:
        if not self.level.tour:
            return []
        return [
            ("restart", _("Start again"), "first", partial(self._restart, client)),
            ("leave", _("Map"), "back", partial(self._navigator.leave_level, self.level)),
        ]

    def _restart(self, client: TableClient) -> None:
        client.abandon()
        self._navigator.play_level(self.level)


def _progress(client: TableClient) -> LevelProgress:
    assert client.latest.level is not None
    return client.latest.level.progress


def _stars_in_hand(outcome: LevelProgress) -> int:
    return sum(star.status is Status.WON and star.condition.kind not in AT_MOST for star in outcome.stars)
