"""The rules of Rush, shown with cards before the first run."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.match.rush import STREAK_STEP, TOP_MULTIPLIER, deck, points_for
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.input.actions import Action, Device
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.scenes.rush import gauges
from game.ui.scenes.rush.effects import shout
from game.ui.table.painter import Painter

if TYPE_CHECKING:
    from game.ui.app import App

_MARGIN = (90, 24)
_PADDING = (30, 24)
_HEAD_HEIGHT, _TITLE_HEIGHT, _NOTE_HEIGHT = 170, 128, 34
_HOURGLASS = (70, 116)
_HOURGLASS_REACH = 220
_SINGLE_WIDTH, _STREAK_WIDTH = 290, 270
_BUTTON_WIDTH = 280
_CARD = 98
_SIGN = 40
#: Cards and signs in turn; the last card is the target.
_SINGLE = ("DQ", "=", "C10")
_PAIR = ("H5", "+", "DQ", "=", "S4")


def compose(
    app: "App", canvas: Canvas, form: Form, painter: Painter, best: int | None, start: Callable[[], object]
) -> None:
    head, rest = canvas.stage.inset(*_MARGIN).cut_top(_HEAD_HEIGHT, GAP)
    buttons, sheet = rest.cut_bottom(TARGET + 12, 26)
    _draw_head(canvas, head)
    _draw_rules(canvas, painter, sheet, app.devices.last)
    pair = buttons.middle(2 * _BUTTON_WIDTH + 2 * GAP)
    back, go = pair.columns(2, 2 * GAP)
    record = buttons.cut_right(buttons.right - pair.right - GAP)[0]
    form.button("back", back, _("Back"), app.stack.pop, icon="back", shortcut=Action.BACK)
    form.button("start", go, _("Start"), start, kind=Kind.PRIMARY, icon="play", default=True)
    if best:
        canvas.text(_("Best: {score}").format(score=best), record, Style(25, "chalk", "title"))


def _draw_head(canvas: Canvas, head: Box) -> None:
    title, motto = head.cut_top(_TITLE_HEIGHT)
    hourglass.draw(
        canvas, Box.around((title.centre[0] - _HOURGLASS_REACH, title.centre[1]), *_HOURGLASS), 0.7, 0
    )
    shout(canvas, _("Rush"), title.moved(30, 0).centre, Style(116, "gold", "title"))
    canvas.text(_("One minute. Make the target as often as you can!"), motto, Style(25, "chalk", "bold"))


def _draw_rules(canvas: Canvas, painter: Painter, sheet: Box, device: Device) -> None:
    canvas.panel(sheet)
    note, room = sheet.inset(*_PADDING).cut_bottom(_NOTE_HEIGHT, GAP)
    single, room = room.cut_left(_SINGLE_WIDTH, 2 * GAP)
    streak, pair = room.cut_right(_STREAK_WIDTH, 2 * GAP)
    _example(canvas, painter, single, _SINGLE, _("One card"), _single_advice(device))
    _example(canvas, painter, pair, _PAIR, _("Pair"), _("Pick two cards: their sum or difference."))
    advice = _("Get {count} in a row to raise the multiplier.").format(count=STREAK_STEP)
    medal = _framed(canvas, streak, _("Streak"), advice)
    gauges.sunburst(canvas, medal.centre, medal.h, gauges.HEAT[-1], 0.22)
    shout(canvas, f"×{TOP_MULTIPLIER}", medal.centre, Style(52, "chalk", "title"))
    warning = _("Suits do not count. A miss costs points and time, so do not guess!")
    canvas.text(warning, note, Style(20, "ink", "bold"))


def _single_advice(device: Device) -> str:
    return {
        Device.MOUSE: _("Click it twice, or drag it up."),
        Device.KEYBOARD: _("Press its number twice."),
        Device.PAD: _("Pick it twice, or push up."),
    }[device]


def _framed(canvas: Canvas, box: Box, title: str, advice: str) -> Box:
    """Returns the room for the picture."""
    canvas.plate(box, "paper_shade", 16, alpha=0.6)
    head, rest = box.inset(GAP).cut_top(44)
    foot, picture = rest.cut_bottom(60)
    canvas.text(title, head, Style(25, "red", "title"))
    canvas.text(advice, foot, Style(19))
    return picture


def _example(
    canvas: Canvas, painter: Painter, box: Box, parts: tuple[str, ...], title: str, advice: str
) -> None:
    by_name = {card.name: card for card in deck()}
    *played, target = (by_name[name] for name in parts[::2])
    picture = _framed(canvas, box, f"{title}  +{points_for(played, target)}", advice)
    x, y = picture.centre
    for index, part in enumerate(parts):
        at = x + (index - len(parts) // 2) * (_CARD + _SIGN) / 2, y
        if part in by_name:
            canvas.put(painter.art(canvas, part, _CARD, compact=False), at)
        else:
            canvas.text(part, Box.around(at, _SIGN, _SIGN), Style(36, "ink", "bold"))
