"""The stock laid open, in the order of drawing: its first cards in a strip, or all of it on a sheet."""

import math
from collections.abc import Sequence

from game.rules.game import Card
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.buttons import closing_button
from game.ui.menus.sheets import NOTE, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene, Script
from game.ui.table.sprites import ASPECT, Pose
from game.ui.table.stage import Stage
from game.words.text import Text, joined

_LABEL_WIDTH = 104
_MORE_WIDTH = 104
_STRIP_RADIUS, _STRIP_PADDING = 12, (GAP, GAP_XS)
_CARD_GAP = GAP_XS
_CLOSE_WIDTH = 220
_SHEET = (1120, 500)
_WIDEST_CARD = 96
_MOST_ROWS = 5
SAID_AT_ONCE = 5
#: From one spread card to the next, in its widths across and its heights down.
_ACROSS, _DOWN = 1.05, 1.03


def named(stage: Stage, cards: Sequence[Card]) -> Text:
    return joined(((stage.presenter.words.card(card),) for card in cards), ", ")


def compose_strip(
    navigator: Navigator, canvas: Canvas, form: Form, box: Box, stage: Stage, stock: Sequence[Card]
) -> None:
    painter = stage.painter
    more, box = box.cut_right(_MORE_WIDTH, GAP)
    canvas.plate(box, "night", _STRIP_RADIUS, alpha=0.45)
    label, room = box.inset(*_STRIP_PADDING).cut_left(_LABEL_WIDTH, GAP_S)
    write(canvas, _("Next to be drawn"), label.middle(h=TARGET), Style(Type.SMALL, "chalk", "bold", 0))
    width = int(room.h / ASPECT)
    shown = stock[: int(room.w / (width + _CARD_GAP))]
    for index, card in enumerate(shown):
        at = room.x + (index + 0.5) * (width + _CARD_GAP), room.centre[1]
        canvas.put(painter.art(canvas, card, width, compact=True), at)
    if not stock:
        write(canvas, _("The stock is empty."), room, Style(Type.SMALL, "chalk_soft", align=0))
    rest = f"+{len(stock) - len(shown)}" if len(shown) < len(stock) else ""

    def show_all() -> None:
        navigator.push(StockScene(navigator, stage, stock))

    form.button(
        "stock",
        more.middle(h=TARGET).moved(0, -2),
        rest,
        show_all,
        says=_("The stock"),
        icon="eye",
        enabled=bool(stock),
    )


class StockScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, stage: Stage, stock: Sequence[Card]) -> None:
        super().__init__()
        self._navigator = navigator
        self._stage, self._painter, self._stock = stage, stage.painter, stock

    def script(self, drawn: Script) -> Script:
        starts = range(0, len(self._stock), SAID_AT_ONCE)
        return Script(drawn.title, [named(self._stage, self._stock[at : at + SAID_AT_ONCE]) for at in starts])

    def compose(self, canvas: Canvas, form: Form) -> None:
        foot, room = roomy_dialog(canvas, _("The stock"), *_SHEET).cut_bottom(TARGET, GAP)
        poses = _spread(len(self._stock), room)
        drop = (room.bottom - poses[-1].box.bottom) / 2
        for card, pose in zip(self._stock, poses, strict=True):
            canvas.put(self._painter.art(canvas, card, pose.width, compact=True), (pose.x, pose.y + drop))
        close, note = foot.cut_right(_CLOSE_WIDTH, GAP)
        write(canvas, _("In the order of drawing, row by row."), note, NOTE)
        closing_button(form, "close", close, _("Close"), self._navigator.pop)


def _spread(count: int, area: Box) -> list[Pose]:
    """Open cards side by side, in as many rows as makes them largest."""

    def width_with(rows: int) -> float:
        per_row = max(1, math.ceil(count / rows))
        return min(_WIDEST_CARD, area.w / per_row / _ACROSS, area.h / rows / ASPECT / _DOWN)

    rows = max(range(1, _MOST_ROWS + 1), key=width_with)
    width, per_row = int(width_with(rows)), max(1, math.ceil(count / rows))
    return [
        Pose(
            area.centre[0] + (index % per_row - (per_row - 1) / 2) * width * _ACROSS,
            area.y + (index // per_row + 0.5) * width * ASPECT * _DOWN,
            width,
            compact=True,
        )
        for index in range(count)
    ]
