"""The rules of Rush, shown with cards before the first run."""

from collections.abc import Callable

from game.match.rush import CROSSING_POINTS, PAIR_POINTS, SINGLE_POINTS, STREAK_STEP, TOP_MULTIPLIER
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import shout
from game.ui.drawing.scale import GAP, GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import hourglass
from game.ui.input.actions import Device
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.buttons import back_button
from game.ui.menus.phrases import aloud, points
from game.ui.menus.sheets import well
from game.ui.menus.sunburst import sunburst
from game.ui.scenes.rush import gauges
from game.ui.table.painter import Painter
from game.words.vri.rush import EXAMPLES

_MARGIN = (90, GAP_L)
_PADDING = (GAP_XL, GAP_L)
_HEAD_HEIGHT, _TITLE_HEIGHT, _NOTES_HEIGHT = 156, 120, 84
_HOURGLASS = (70, 116)
_HOURGLASS_REACH = 220
#: The title makes room for the hourglass, so that the two are centred together.
_TITLE_SHIFT = 30
_SINGLE_WIDTH, _STREAK_WIDTH = 290, 270
_TILE_TITLE_HEIGHT, _TILE_ADVICE_HEIGHT = 40, 54
_BUTTON_WIDTH, _BUTTON_HEIGHT, _ABOVE_BUTTONS = 280, TARGET + 12, 26
_CARD = 92
_SIGN = 40
_SINGLE, _PAIR = EXAMPLES


def compose(
    canvas: Canvas,
    form: Form,
    painter: Painter,
    device: Device,
    best: int | None,
    start: Callable[[], object],
    take_turns: Callable[[], object],
    race: Callable[[], object],
    leave: Callable[[], object],
) -> None:
    head, rest = canvas.stage.inset(*_MARGIN).cut_top(_HEAD_HEIGHT, GAP)
    buttons, sheet = rest.cut_bottom(_BUTTON_HEIGHT, _ABOVE_BUTTONS)
    _draw_head(canvas, head)
    _draw_rules(canvas, painter, sheet, device)
    back, go, turns, phones = buttons.columns(4, GAP_L)
    record = head.cut_top(_TITLE_HEIGHT)[0].cut_right(_BUTTON_WIDTH)[0]
    back_button(form, back, leave)
    form.button("start", go, _("Start"), start, kind=Kind.PRIMARY, icon="play", default=True)
    form.button("turns", turns, _("Take turns"), take_turns, icon="person")
    form.button("race", phones, _("Race on phones"), race, icon="phone")
    if best:
        canvas.text(_("Best: {score}").format(score=best), record, Style(Type.LARGE, "chalk", "title"))


def _draw_head(canvas: Canvas, head: Box) -> None:
    title, motto = head.cut_top(_TITLE_HEIGHT)
    hourglass.draw(
        canvas, Box.around((title.centre[0] - _HOURGLASS_REACH, title.centre[1]), *_HOURGLASS), 0.7, 0
    )
    shout(canvas, _("Rush"), title.moved(_TITLE_SHIFT, 0).centre, Style(Type.HUGE, "gold", "title"))
    words = _("One minute. Make the target as often as you can!")
    canvas.text(words, motto, Style(Type.LARGE, "chalk", "bold"))
    by_ear = _(
        "Press a card's number twice to play it, or two numbers for their sum or difference. "
        "The clock waits for the voice, so these runs have their own high scores."
    )
    canvas.read_as(motto, words, by_ear, news=True)


def _draw_rules(canvas: Canvas, painter: Painter, sheet: Box, device: Device) -> None:
    canvas.panel(sheet)
    notes, room = sheet.inset(*_PADDING).cut_bottom(_NOTES_HEIGHT, GAP)
    single, room = room.cut_left(_SINGLE_WIDTH, GAP_L)
    streak, pair = room.cut_right(_STREAK_WIDTH, GAP_L)
    canvas.read_as(single, aloud(_("One card"), points(SINGLE_POINTS)))
    canvas.read_as(pair, aloud(_("Pair"), points(PAIR_POINTS)))
    _example(canvas, painter, single, _SINGLE, _("One card") + f"  +{SINGLE_POINTS}", _single_advice(device))
    _example(
        canvas,
        painter,
        pair,
        _PAIR,
        _("Pair") + f"  +{PAIR_POINTS}",
        _("Pick two cards: their sum or difference."),
    )
    advice = _("Get {count} in a row to raise the multiplier.").format(count=STREAK_STEP)
    canvas.read_as(streak, advice)
    medal = _framed(canvas, streak, _("Streak"), advice)
    sunburst(canvas, medal.centre, medal.h, gauges.HEAT[-1], depth=0.22)
    shout(canvas, f"×{TOP_MULTIPLIER}", medal.centre, Style(Type.DISPLAY, "chalk", "title"))
    _draw_notes(canvas, notes)


def _draw_notes(canvas: Canvas, notes: Box) -> None:
    bonus = _("Converting: +{points} for each notation you play that is not the target's.")
    warning = _("Suits do not count. A miss costs points and time, so do not guess!")
    first, second, third = notes.rows(3, 0)
    canvas.text(bonus.format(points=CROSSING_POINTS), first, Style(Type.BODY, "red", "bold"))
    canvas.text(warning, second, Style(Type.BODY, "ink", "bold"))
    canvas.text(_("A bar over a digit means that it repeats for ever."), third, Style(Type.BODY))


def _single_advice(device: Device) -> str:
    return {
        Device.MOUSE: _("Click it twice, or drag it up."),
        Device.KEYBOARD: _("Press its number twice."),
        Device.PAD: _("Pick it twice, or push up."),
    }[device]


def _framed(canvas: Canvas, box: Box, title: str, advice: str) -> Box:
    """Returns the room for the picture."""
    well(canvas, box)
    head, rest = box.inset(GAP).cut_top(_TILE_TITLE_HEIGHT)
    foot, picture = rest.cut_bottom(_TILE_ADVICE_HEIGHT)
    canvas.text(title, head, Style(Type.LARGE, "red", "title"))
    canvas.text(advice, foot, Style(Type.BODY))
    return picture


def _example(
    canvas: Canvas, painter: Painter, box: Box, parts: tuple[str, ...], title: str, advice: str
) -> None:
    picture = _framed(canvas, box, title, advice)
    x, y = picture.centre
    for index, part in enumerate(parts):
        at = x + (index - len(parts) // 2) * (_CARD + _SIGN) / 2, y
        if index % 2 == 0:
            canvas.put(painter.art(canvas, part, _CARD, compact=False), at)
        else:
            canvas.text(part, Box.around(at, _SIGN, _SIGN), Style(Type.TITLE, "ink", "bold"))
