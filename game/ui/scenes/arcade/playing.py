"""A level at the table: its goal on show, its opponents' set moves, and its stars kept as they are won."""

from collections.abc import Sequence
from functools import partial

from game.match import daily
from game.match.levels.conditions import AT_MOST
from game.match.levels.judging import Outcome, Status
from game.match.levels.level import PLAYER, Level
from game.match.levels.referee import Referee
from game.match.record import Record
from game.rules.events import Event
from game.rules.game import Move
from game.storage.players.daily_tries import begin_try, finish_try
from game.storage.players.progress import award
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, Text, joined
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.scene import Scene
from game.ui.scenes.arcade import stars, ways, wording
from game.ui.scenes.arcade.verdict import VerdictScene
from game.ui.table.buttons import slot
from game.ui.table.host import Host
from game.ui.table.occasion import MenuEntry, Occasion
from game.ui.table.picker import Picker

_STRIP = 36
_SIGN = 28
_PADDING = 14
_WORDS = Style(17, "chalk", "bold", 0, elide=True)


class LevelOccasion(Occasion):
    informal = False
    margins = (_STRIP, 0.0)

    def __init__(self, level: Level, record: Record) -> None:
        self.level = level
        self.shows_deal = self.gives_hints = not level.is_puzzle
        self._referee = Referee(level, record)
        #: A match that came decided, or in which moves were taken back, earns nothing.
        self._earns = self.outcome.status is Status.RUNNING and not record.assisted
        self._first_try: bool | None = None

    @property
    def outcome(self) -> Outcome:
        return self._referee.outcome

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
        strip = Box(layout.field.x, layout.field.y - _STRIP - 4, layout.field.w, _STRIP)
        canvas.unchanged("goal", (self.outcome, strip), partial(self._draw_goal, canvas, strip, host))
        if self.level.is_puzzle:
            box = slot(layout.left, 2).moved(0, -6)
            form.button("restart", box, _("Start again"), partial(self._restart, host), icon="first")

    def pause_entries(self, host: Host) -> list[MenuEntry]:
        if not self.level.tour:
            return []
        return [
            ("restart", _("Start again"), "first", partial(self._restart, host)),
            ("leave", _("Map"), "back", partial(ways.leave_level, host.app, self.level)),
        ]

    def _restart(self, host: Host) -> None:
        _drop_unfinished(host)
        ways.play(host.app, self.level)

    def _draw_goal(self, canvas: Canvas, strip: Box, host: Host) -> None:
        outcome = self.outcome
        entries: dict[Text, Status] = {}
        for line, star in zip(
            wording.star_lines(self.level, host.stage.presenter), outcome.stars, strict=True
        ):
            count = wording.progress(outcome, star)
            entries[joined((line, count), "   ") if count else line] = star.status
        room = strip.inset(0, 1)
        wanted = [canvas.lettering(text, room, _WORDS).width / canvas.scale + 2 for text in entries]
        for (text, status), pill in zip(entries.items(), _pills(strip, wanted), strict=True):
            canvas.plate(pill, "night", alpha=0.75)
            sign, words = pill.cut_right(_PADDING)[1].cut_left(_SIGN + GAP)
            if status is Status.LOST:
                canvas.icon("cross", sign.at(0.55, 0.5), _SIGN * 0.7, "chalk_soft")
            else:
                stars.star(canvas, sign.at(0.55, 0.48), _SIGN, status is Status.WON, "gold")
            canvas.text(text, words, _WORDS._replace(font="text") if status is Status.LOST else _WORDS)


def _pills(strip: Box, wanted: Sequence[float]) -> list[Box]:
    """Side by side. Where the words want more than there is, all give way alike."""
    trim = _SIGN + GAP + _PADDING
    fixed = len(wanted) * (trim + GAP) - GAP
    share = min(1, (strip.w - fixed) / sum(wanted))
    rest, pills = strip.middle(fixed + share * sum(wanted)), []
    for width in wanted:
        pill, rest = rest.cut_left(trim + share * width, GAP)
        pills.append(pill)
    return pills


def _profile(host: Host) -> str:
    return host.session.seats[PLAYER].profile


def _stars_in_hand(outcome: Outcome) -> int:
    return sum(star.status is Status.WON and star.condition.kind not in AT_MOST for star in outcome.stars)


def _drop_unfinished(host: Host) -> None:
    """A puzzle can end with cards still in hand, and must not wait to be continued."""
    if host.match_id and host.session.winners is None:
        host.app.home.matches.delete(host.match_id)
        host.match_id = None
