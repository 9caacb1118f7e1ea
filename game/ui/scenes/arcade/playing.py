"""A level at the table: its goal on show, its opponents' set moves, and its stars kept as they are won."""

from collections.abc import Sequence
from functools import partial

from game.match import daily
from game.match.conditions import AT_MOST
from game.match.levels.judging import LevelProgress, Status
from game.match.levels.level import PLAYER, Level
from game.match.levels.referee import Referee
from game.match.record import Record
from game.rules.events import Event
from game.rules.game import Move
from game.storage.players.daily_tries import begin_try, finish_try
from game.storage.players.progress import award
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XS
from game.ui.input.form import Form
from game.ui.language import _, language
from game.ui.scene import Scene
from game.ui.scenes.arcade import goal_strip
from game.ui.scenes.arcade.verdict import VerdictScene
from game.ui.table.buttons import wide_tool_slot
from game.ui.table.host import Host
from game.ui.table.occasion import MenuEntry, Occasion
from game.ui.table.picker import Picker


class LevelOccasion(Occasion):
    informal = False
    margins = (goal_strip.HEIGHT, 0.0)

    def __init__(self, level: Level, record: Record) -> None:
        self.level = level
        self.shows_deal = self.gives_hints = not level.is_puzzle
        self._referee = Referee(level, record)
        #: A match that came decided, or in which moves were taken back, earns nothing.
        self._earns = self.outcome.status is Status.RUNNING and not record.assisted
        self._first_try: bool | None = None

    @property
    def outcome(self) -> LevelProgress:
        return self._referee.outcome

    @property
    def title(self) -> str:
        return self.level.title.said_in(language())

    def update(self, host: Host, dt: float) -> bool:
        if self._first_try is None:
            counted = host.match_id if self._earns and daily.day_of(self.level) else None
            self._first_try = bool(counted and begin_try(host.app.home, _profile(host), self.level, counted))
        self._referee.catch_up(host.session)
        return False

    def on_move(self, host: Host, events: Sequence[Event]) -> None:
        before = self.outcome
        self._referee.see(host.session, events)
        if self.outcome.status is not before.status:
            self._keep(host)
        elif _stars_in_hand(self.outcome) > _stars_in_hand(before):
            host.director.cue("star")

    def _keep(self, host: Host) -> None:
        if self._earns:
            award(host.app.home, _profile(host), self.level, self.outcome.star_count)
        if self._first_try:
            finish_try(host.app.home, _profile(host), self.level, daily.score(host.session.record))

    def scripted(self, host: Host) -> Move | None:
        return self.level.scripted(host.session.view(host.session.turn))

    def ending(self, host: Host) -> Scene | None:
        if self.outcome.status is Status.RUNNING:
            return super().ending(host)
        _drop_unfinished(host)
        return VerdictScene(host, self.level, self.outcome, bool(self._first_try))

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        host, layout = picker.host, picker.stage.layout
        if not goal_strip.sheet_is_up(form):
            above = layout.field.y - goal_strip.HEIGHT - GAP_XS
            strip = canvas.box.inset(GAP)._replace(y=above, h=goal_strip.HEIGHT)
            draw = partial(goal_strip.draw, canvas, strip, self.level, self.outcome, host.stage.presenter)
            canvas.unchanged("goal", (self.outcome, strip), draw)
        if self.level.is_puzzle:
            box = wide_tool_slot(layout)
            form.button("restart", box, _("Start again"), partial(self._restart, host), icon="first")

    def pause_entries(self, host: Host) -> list[MenuEntry]:
        if not self.level.tour:
            return []
        return [
            ("restart", _("Start again"), "first", partial(self._restart, host)),
            ("leave", _("Map"), "back", partial(host.app.navigator.leave_level, self.level)),
        ]

    def _restart(self, host: Host) -> None:
        _drop_unfinished(host)
        host.app.navigator.play_level(self.level)


def _profile(host: Host) -> str:
    return host.session.seats[PLAYER].profile


def _stars_in_hand(outcome: LevelProgress) -> int:
    return sum(star.status is Status.WON and star.condition.kind not in AT_MOST for star in outcome.stars)


def _drop_unfinished(host: Host) -> None:
    """A puzzle can end with cards still in hand, and must not wait to be continued."""
    if host.match_id and host.session.winners is None:
        host.app.home.matches.delete(host.match_id)
        host.match_id = None
