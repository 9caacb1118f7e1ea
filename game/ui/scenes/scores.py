"""The high-score tables, and who leads each."""

from functools import partial

from game.match.catalogue import TITLES
from game.storage.home import Home
from game.storage.players.high_scores import PLACES, RUSH, RUSH_BY_EAR, TABLES, daily_table, top_ten
from game.ui.audio import Audio
from game.ui.cast import name_of, portrait_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.score_board import draw_board
from game.ui.menus.sheets import full_page, grown, write
from game.ui.menus.still_life import Prop, Row, draw_still_life
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_SIDE = 330
_LARGEST_CHAMPION = 360
_ROW_SECONDS = 0.06


class HighScoresScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, audio: Audio, table: str | None) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._audio = audio
        self._show(table or RUSH)

    def _show(self, table: str) -> None:
        self.table = table
        self.entries = top_ten(self._home, table)
        self._tables = [each for each in TABLES if each != RUSH_BY_EAR or top_ten(self._home, each)]
        self._clock = 0.0

    def on_return(self) -> None:
        self._show(self.table)

    @property
    def _lit(self) -> int:
        return PLACES if self._home.settings.reduced_motion else min(PLACES, int(self._clock / _ROW_SECONDS))

    def update(self, dt: float) -> bool:
        before = self._lit
        self._clock += dt
        if before < self._lit <= len(self.entries):
            self._audio.play("count", PLACES - self._lit)
        return self._lit < PLACES

    def compose(self, canvas: Canvas, form: Form) -> None:
        side, board = full_page(canvas, form, _("High scores"), self._navigator.pop).cut_left(_SIDE, GAP_XL)
        tabs, side = side.cut_top(len(self._tables) * (grown(canvas, TARGET) + GAP), GAP)
        titles = {
            daily_table(game): _("Daily deal: {game}").format(game=name) for game, name in TITLES.items()
        }
        titles |= {RUSH: _("Rush"), RUSH_BY_EAR: _("Rush by ear")}
        is_rush, places = (
            self.table in (RUSH, RUSH_BY_EAR),
            tabs.rows(len(self._tables), most=grown(canvas, TARGET)),
        )
        for table, tab in zip(self._tables, places, strict=True):
            shown = table == self.table
            form.button(
                f"table.{table}",
                tab,
                titles[table],
                partial(self._show, table),
                kind=Kind.PRIMARY if shown else Kind.PLAIN,
                icon="right" if shown else "",
                default=shown,
                says=aloud(titles[table], chosen=shown),
            )
        foot, side = side.cut_bottom(TARGET, GAP)
        if is_rush:
            form.button("play", foot, _("Play Rush"), self._navigator.rush, icon="play")
        else:
            write(
                canvas,
                _("A score is the lead over the expert on the same deal."),
                foot,
                Style(Type.SMALL, "ink_soft"),
            )
        self._draw_champion(canvas, side.middle(h=_LARGEST_CHAMPION))
        draw_board(canvas, board, self.entries, self._lit, leads=not is_rush)

    def _draw_champion(self, canvas: Canvas, room: Box) -> None:
        picture, label = room.cut_top(room.h - TARGET, GAP_S)
        if self.entries:
            canvas.read_as(label, _("{name} leads.").format(name=name_of(self.entries[0])), news=True)
            crown, face = picture.cut_top(56)
            canvas.icon("crown", crown.centre, 64, "brass_dark")
            portrait, name = portrait_of(self.entries[0]), name_of(self.entries[0])
            canvas.portrait(portrait, face.centre, face.h, "happy")
            write(canvas, name, label, Style(Type.LARGE, "ink", "title", elide=True))
        else:
            canvas.read_as(label, _("The cup is waiting. Win it!"), news=True)
            draw_still_life(canvas, baize(canvas, picture, "elfer").inset(GAP), [Row([Prop("cup")])])
            write(canvas, _("The cup is waiting. Win it!"), label, Style(Type.BODY, "ink", "bold"))
