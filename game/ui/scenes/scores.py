"""The high-score tables, lit up like an arcade cabinet."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.match.catalogue import TITLES
from game.storage.players.high_scores import PLACES, RUSH, TABLES, Entry, daily_table, top_ten
from game.storage.players.profiles import Profile
from game.ui.art import portraits
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.sheets import page
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_SIDE = 330
_ROW_SECONDS = 0.06
_FRAME = 24
_BULB = 9
_BULB_STEP = 30
#: The medals, and then the two inks in which the other rows take turns.
_MEDALS = ("gold", "chalk_soft", "orange_ray")
_ROW_INKS = ("sky", "chalk")


def portrait_and_name(player: Profile | Entry | None) -> tuple[str, str]:
    """With stand-ins for a guest."""
    portrait, name = (player.portrait, player.name) if player else ("", "")
    return portrait if portrait in portraits.names() else portraits.ANIMALS[0], name or _("Guest")


def draw_board(
    canvas: Canvas,
    box: Box,
    entries: Sequence[Entry],
    lit: int,
    own_place: int | None = None,
    leads: bool = False,
) -> None:
    """The first `lit` rows of a table, in a frame of bulbs. Scores that are `leads` carry their sign."""
    canvas.plate(box, "red_ray", 22)
    canvas.plate(box.inset(_FRAME - 4), "night", 10)
    _draw_bulbs(canvas, box.inset((_FRAME - 4) / 2), lit)
    for place, row in enumerate(box.inset(_FRAME + 2).rows(PLACES, 0)[:lit], 1):
        ink = _MEDALS[place - 1] if place <= len(_MEDALS) else _ROW_INKS[place % 2]
        if place == own_place:
            canvas.plate(row, "gold", 10)
            ink = "ink"
        number, row = row.cut_left(50, GAP)
        canvas.text(str(place), number, Style(24, ink, "title", 1))
        if place <= len(entries):
            _draw_entry(canvas, row, entries[place - 1], ink, leads)
        else:
            canvas.plate(row.inset(2 * GAP, 0).middle(h=2), "chalk", alpha=0.2)


def _draw_entry(canvas: Canvas, row: Box, entry: Entry, ink: str, lead: bool) -> None:
    portrait, name = portrait_and_name(entry)
    face, row = row.cut_left(row.h + GAP)
    day, row = row.cut_right(GAP)[1].cut_right(104, GAP)
    score, label = row.cut_right(96, GAP)
    canvas.portrait(portrait, face.centre, row.h - 6)
    canvas.text(name, label, Style(22, ink, "title", 0, elide=True))
    figure = f"{entry.score:+}" if lead and entry.score else str(entry.score)
    canvas.text(figure.replace("-", "−"), score, Style(25, ink, "title", 1))
    written = _("{day}/{month}/{year}").format(day=entry.day.day, month=entry.day.month, year=entry.day.year)
    canvas.text(written, day, Style(16, ink, "bold", 1))


def _draw_bulbs(canvas: Canvas, track: Box, shift: int) -> None:
    across, down = round(track.w / _BULB_STEP), round(track.h / _BULB_STEP)
    spots = [(step / across, edge) for edge in (0.0, 1.0) for step in range(1, across)]
    spots += [(edge, step / down) for edge in (0, 1) for step in range(1, down)]
    for index, spot in enumerate(spots):
        canvas.plate(Box.around(track.at(*spot), _BULB, _BULB), "gold" if (index + shift) % 3 else "paper")


class HighScoresScene(Scene):
    def __init__(self, app: "App", table: str | None = None) -> None:
        super().__init__(app)
        self._show(table or RUSH)

    def _show(self, table: str) -> None:
        self.table = table
        self.entries = top_ten(self.app.home, table)
        self._clock = 0.0

    def on_return(self) -> None:
        self._show(self.table)

    @property
    def _lit(self) -> int:
        return PLACES if self.app.settings.reduced_motion else min(PLACES, int(self._clock / _ROW_SECONDS))

    def update(self, dt: float) -> bool:
        before = self._lit
        self._clock += dt
        if before < self._lit <= len(self.entries):
            self.app.audio.play("count", PLACES - self._lit)
        return self._lit < PLACES

    def compose(self, canvas: Canvas, form: Form) -> None:
        side, board = page(canvas, form, _("High scores"), self.app.stack.pop).cut_left(_SIDE, 3 * GAP)
        tabs, side = side.cut_top(len(TABLES) * (TARGET + GAP), GAP)
        titles = {
            daily_table(game): _("Daily deal: {game}").format(game=name) for game, name in TITLES.items()
        }
        for table, tab in zip(TABLES, tabs.rows(len(TABLES), most=TARGET), strict=True):
            shown = table == self.table
            form.button(
                f"table.{table}",
                tab,
                titles.get(table, _("Rush")),
                partial(self._show, table),
                kind=Kind.PRIMARY if shown else Kind.PLAIN,
                icon="right" if shown else "",
                default=shown,
            )
        foot, side = side.cut_bottom(TARGET, GAP)
        if self.table == RUSH:
            form.button("play", foot, _("Play Rush"), self._play_rush, icon="play")
        else:
            canvas.text(
                _("A score is the lead over the expert on the same deal."), foot, Style(18, "ink_soft")
            )
        self._draw_champion(canvas, side.middle(h=260))
        draw_board(canvas, board, self.entries, self._lit, leads=self.table != RUSH)

    def _draw_champion(self, canvas: Canvas, room: Box) -> None:
        crown, room = room.cut_top(56)
        face, label = room.cut_top(150, 4)
        canvas.icon("crown", crown.centre, 64, "brass_dark")
        if self.entries:
            portrait, name = portrait_and_name(self.entries[0])
            canvas.portrait(portrait, face.centre, face.h, "happy")
            canvas.text(name, label, Style(28, "ink", "title", elide=True))
        else:
            canvas.plate(face.middle(face.h), "paper_shade")
            canvas.icon("person", face.centre, 84, "ink_soft")
            canvas.text(_("The crown is free. Take it!"), label, Style(21, "ink", "bold"))

    def _play_rush(self) -> None:
        from game.ui.scenes.rush import RushScene

        self.app.stack.push(RushScene(self.app))
