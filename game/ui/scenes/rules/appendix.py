"""The last two chapters of the rule book: the controls as they are bound now, and the credits."""

from game import __version__
from game.match.catalogue import TITLES
from game.storage.settings import Settings
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.actions import buttons_of, keys_of
from game.ui.input.devices import button_label, key_label
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.catalogue import blurbs
from game.ui.menus.emblems import emblem
from game.ui.menus.sheets import NOTE, write

_COLUMNS = 3
_ROWS = 7
_CAP_WIDTH = 84
_FOOT = 76
_CENTRED = Style(20)


def draw_controls(canvas: Canvas, room: Box, settings: Settings) -> None:
    mouse, room = room.cut_bottom(_FOOT, GAP)
    keys, buttons = keys_of(settings), buttons_of(settings)
    cells = []
    for column in room.columns(_COLUMNS, 3 * GAP):
        head, *rows = column.rows(_ROWS + 1, 6)
        for icon, box in zip(("keyboard", "gamepad"), _caps(head), strict=True):
            canvas.icon(icon, box.centre, 34)
        cells += rows
    for (action, name), cell in zip(phrases.action_names().items(), cells, strict=False):
        canvas.plate(cell, "paper_shade", 10)
        write(canvas, name, cell.cut_right(2 * _CAP_WIDTH)[1].inset(GAP, 0), Style(19, align=0))
        labels = key_label(keys[action]), button_label(buttons[action]) if action in buttons else ""
        for label, cap in zip(labels, _caps(cell), strict=True):
            if label:
                canvas.plate(cap.inset(4, 6), "ink", 8)
                write(canvas, label, cap.inset(7, 6), Style(16, "paper", "bold", elide=True))
    text = _(
        "With the mouse, drag a card to its place, or click it and then the place. "
        "Drag the far end of a run to lay it all. Drop one card on another to make a pair."
    )
    write(canvas, text, mouse, _CENTRED)


def _caps(cell: Box) -> list[Box]:
    return cell.cut_right(2 * _CAP_WIDTH)[0].columns(2, 0)


def draw_credits(canvas: Canvas, room: Box) -> None:
    foot, room = room.cut_bottom(28)
    notice, room = room.cut_bottom(_FOOT + GAP, GAP)
    for (game, title), column in zip(TITLES.items(), room.columns(len(TITLES), 4 * GAP), strict=True):
        origin, column = column.cut_bottom(_FOOT)
        name, cards = column.cut_bottom(48)
        emblem(canvas, game, cards.centre, 120)
        write(canvas, title, name, Style(32, "red", "title"))
        write(canvas, blurbs(game).origin, origin, _CENTRED, down=0)
    text = _(
        "We are not affiliated with Ravensburger, getSmart or Skage Hansen. "
        "The pictures, sounds and words here are our own. The type is Alfa Slab One and Barlow."
    )
    write(canvas, text, notice.middle(900), _CENTRED)
    write(canvas, f"Elevens & Eights {__version__}", foot, NOTE._replace(align=0.5))
