"""How the menus show what a key or a button does."""

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.menus import phrases
from game.ui.menus.sheets import write

#: Every action but the four directions, in the order of showing, with its icon.
ICONS = {
    Action.DRAW: "draw",
    Action.END: "flag",
    Action.REVEAL: "eye",
    Action.CALL: "bell",
    Action.CATCH: "catch",
    Action.SWAP: "swap",
    Action.HINT: "hint",
    Action.UNDO: "undo",
    Action.ARRANGE: "sort",
    Action.MENU: "menu",
    Action.CONFIRM: "check",
    Action.BACK: "back",
    Action.NEXT: "onward",
    Action.MUTE: "mute",
    Action.FULLSCREEN: "screen",
}
_ICON = 28


def draw_action(canvas: Canvas, room: Box, action: Action) -> None:
    icon, name = room.cut_left(_ICON, GAP)
    canvas.icon(ICONS[action], icon.centre, _ICON, "red")
    write(canvas, phrases.action_names()[action], name, Style(Type.BODY, font="bold", align=0))
