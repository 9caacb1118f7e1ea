"""The last two chapters of the rule book: the controls as they are bound now, and the credits."""

from game import __version__
from game.match.catalogue import TITLES
from game.storage.settings import Settings
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, GAP_XS, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.input.caps import button_cap, draw_cap, in_words, key_cap
from game.ui.language import _
from game.ui.menus.actions import ICONS, draw_action
from game.ui.menus.baize import baize
from game.ui.menus.catalogue import blurbs
from game.ui.menus.emblems import emblem
from game.ui.menus.phrases import action_names, aloud
from game.ui.menus.sheets import NOTE, grown, well, write

_COLUMNS = 3
_ROWS = 5
_CAP_HEIGHT = 40
_KEY_WIDTH = 100
_BUTTON_WIDTH = 76
_ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
_HEAD = 34
_FOOT = 76
_CENTRED = Style(Type.BODY)


def draw_controls(canvas: Canvas, room: Box, settings: Settings) -> None:
    foot, room = room.cut_bottom(grown(canvas, _FOOT + GAP_XL), GAP_M)
    keys, buttons = keys_of(settings), buttons_of(settings)
    cells = []
    for column in room.columns(_COLUMNS, GAP_L):
        head, column = column.cut_top(_HEAD)
        for icon, box in zip(("keyboard", "gamepad"), _caps(head), strict=True):
            canvas.icon(icon, box.moved(0, -4).centre, _HEAD)
        cells += column.rows(_ROWS, GAP_S)
    for action, cell in zip(ICONS, cells, strict=True):
        on_pad = (
            _("gamepad {button}").format(button=in_words(button_cap(buttons[action])))
            if action in buttons
            else ""
        )
        canvas.read_as(cell, aloud(action_names()[action], in_words(key_cap(keys[action])), on_pad))
        well(canvas, cell, radius=12)
        draw_action(canvas, cell.inset(GAP, GAP_XS).cut_right(_KEY_WIDTH + _BUTTON_WIDTH - GAP)[1], action)
        key, button = (box.middle(h=_CAP_HEIGHT) for box in _caps(cell))
        draw_cap(canvas, key_cap(keys[action]), key)
        if action in buttons:
            draw_cap(canvas, button_cap(buttons[action]), button)
    arrows, mouse = baize(canvas, foot, "menu").inset(GAP_L, GAP_XS).cut_left(len(_ARROWS) * TARGET, GAP_XL)
    for action, box in zip(_ARROWS, arrows.middle(h=TARGET - 4).columns(len(_ARROWS), GAP_S), strict=True):
        draw_cap(canvas, key_cap(keys[action]), box)
    text = _(
        "The arrows move the focus. With the mouse, drag a card to its place, or click both. "
        "Drag the far end of a run to lay it all. Drop one card on another to make a pair."
    )
    write(canvas, text, mouse, Style(Type.BODY, "chalk", align=0))


def _caps(cell: Box) -> tuple[Box, Box]:
    return cell.cut_right(_KEY_WIDTH + _BUTTON_WIDTH)[0].moved(-GAP / 3, 0).cut_left(_KEY_WIDTH)


def draw_credits(canvas: Canvas, room: Box) -> None:
    foot, room = room.cut_bottom(28)
    notice, room = room.cut_bottom(_FOOT + GAP, GAP)
    for (game, title), column in zip(TITLES.items(), room.columns(len(TITLES), GAP_XXL), strict=True):
        origin, column = column.cut_bottom(grown(canvas, TARGET))
        name, cards = column.cut_bottom(TARGET, GAP_S)
        canvas.read_as(origin._replace(y=name.y, h=origin.bottom - name.y), aloud(title, blurbs(game).origin))
        cloth = baize(canvas, cards, game)
        emblem(canvas, game, cloth.centre, int(min(cloth.w / 2.6, cloth.h / 1.9)))
        write(canvas, title, name, Style(Type.FIGURE, "red", "title"))
        write(canvas, blurbs(game).origin, origin, _CENTRED, down=0)
    text = _(
        "We are not affiliated with Ravensburger, getSmart or Skage Hansen. "
        "The pictures, sounds and words here are our own. The type is Alfa Slab One and Barlow."
    )
    write(canvas, text, notice.middle(grown(canvas, 900)), _CENTRED)
    write(canvas, f"Elevens & Eights {__version__}", foot, NOTE._replace(align=0.5))
