"""The end of a run: the score, its place in the table, and the sums that were missed."""

import math
from collections.abc import Callable

from game.match.rush import Rush
from game.storage.home import Home
from game.storage.players.high_scores import PLACES, top_ten
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import Sparks
from game.ui.drawing.scale import GAP, GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.buttons import back_button
from game.ui.menus.phrases import aloud
from game.ui.menus.score_board import draw_board
from game.ui.menus.sheets import dialog, well
from game.ui.navigator import Navigator
from game.ui.scenes.rush.gauges import HEAT, Reels
from game.ui.scenes.rush.layout import REELS
from game.ui.scenes.rush.pause import OverRush
from game.words.vri.rush import sum_line

_SIZE = (1020, 500)
_SUMMARY_WIDTH = 420
_FIGURES_HEIGHT, _NUMBER_HEIGHT = 72, 44
_NOTES_HEAD = 26
_STAR, _STAR_ROOM = 96, 110
_BUTTON_HEIGHT, _BACK_WIDTH = TARGET + 8, 160
_SPARKS = 60
#: The type for one, two and three missed sums. More are not shown.
_SUM_SIZES = (Type.TITLE, Type.FIGURE, Type.LARGE)
_CHEER_SECONDS = 1
_LABEL = Style(Type.SMALL, "ink_soft", "bold")


class RushResult(OverRush):
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        audio: Audio,
        display: Display,
        rush: Rush,
        table: str,
        place: int | None,
        old_best: int | None,
        start: Callable[[], object],
    ) -> None:
        super().__init__(navigator, start)
        self._home = home
        self._rush = rush
        self._misses = [turn for turn in rush.turns if not turn.right]
        self._place = place
        self._is_best = rush.score > (old_best or 0)
        self._entries = top_ten(home, table)
        self._reels = Reels()
        self._sparks = Sparks()
        self._clock = 0.0
        if place or self._is_best:
            audio.play("match_won" if place == 1 else "round_won")
            if not home.settings.reduced_motion:
                x, y = display.canvas.box.centre
                self._sparks.burst((x, y - _SIZE[1] / 2), _SPARKS, ("gold", *HEAT), reach=60, force=1100)

    def update(self, dt: float) -> bool:
        self._clock += dt
        self._sparks.update(dt)
        rolling = self._reels.roll(self._rush.score, math.inf if self._home.settings.reduced_motion else dt)
        return rolling or self._clock < _CHEER_SECONDS

    def _headline(self) -> str:
        if self._place == 1:
            return _("A new high score!")
        if self._is_best:
            return _("Your best so far!")
        return (
            _("Place {place} in the top ten!").format(place=self._place) if self._place else _("Time is up.")
        )

    def compose(self, canvas: Canvas, form: Form) -> None:
        summary, board = dialog(canvas, self._headline(), *_SIZE).cut_left(_SUMMARY_WIDTH, GAP_XL)
        buttons, summary = summary.cut_bottom(_BUTTON_HEIGHT, GAP_L)
        reels, summary = summary.cut_top(REELS[1], GAP_L)
        figures, notes = summary.cut_top(_FIGURES_HEIGHT, GAP)
        canvas.read_as(reels, aloud(_("Score"), str(self._rush.score)), news=True)
        self._reels.draw(canvas, reels.middle(*REELS))
        self._draw_figures(canvas, figures)
        well(canvas, notes)
        self._draw_notes(canvas, notes.inset(GAP))
        draw_board(canvas, board, self._entries, PLACES, self._place)
        leave, again = buttons.cut_left(_BACK_WIDTH, GAP_L)
        back_button(form, leave, self.leave, "leave")
        form.button("again", again, _("Again!"), self.again, kind=Kind.PRIMARY, icon="play", default=True)
        self._sparks.draw(canvas)

    def _draw_figures(self, canvas: Canvas, row: Box) -> None:
        counts = (
            (_("Cleared"), self._rush.cleared),
            (_("Best streak"), self._rush.best_streak),
            (_("Missed"), len(self._misses)),
        )
        canvas.read_as(row, ", ".join(aloud(label, str(count)) for label, count in counts), news=True)
        for box, (label, count) in zip(row.columns(len(counts)), counts, strict=True):
            number, name = box.cut_top(_NUMBER_HEIGHT)
            canvas.text(str(count), number, Style(Type.TITLE, "ink", "title"))
            canvas.text(label, name, _LABEL)

    def _draw_notes(self, canvas: Canvas, room: Box) -> None:
        if self._misses:
            head, room = room.cut_top(_NOTES_HEAD)
            canvas.text(_("To remember"), head, _LABEL)
            lines = list(dict.fromkeys(map(sum_line, self._misses)))[-len(_SUM_SIZES) :]
            style = Style(_SUM_SIZES[len(lines) - 1], "ink", "bold")
            for line, row in zip(lines, room.rows(len(lines), 0), strict=True):
                canvas.text(line, row, style)
        elif self._rush.turns:
            picture, praise = room.inset(0, GAP).cut_top(_STAR_ROOM)
            canvas.icon("star", picture.centre, _STAR, "brass_dark")
            canvas.text(_("Not a single miss!"), praise, Style(Type.HEADING, "ink", "title"))
        else:
            canvas.text(
                _("Pick a card twice to play it, or pick two cards to play a pair."), room, Style(Type.BODY)
            )
