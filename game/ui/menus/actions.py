"""How the menus show what a key or a button does."""

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.menus import phrases
from game.ui.menus.sheets import write

#: The actions of play but the four directions, in the order of showing, with their icons.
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
#: The same for those of spoken play.
SPOKEN = {
    Action.SPEECH: "sound",
    Action.LIST_KEYS: "keyboard",
    Action.READ_SCREEN: "screen",
    Action.EARLIER_LINE: "up",
    Action.LATER_LINE: "down",
    Action.READ_HAND: "person",
    Action.READ_TABLE: "eye",
    Action.READ_COUNTS: "draw",
    Action.READ_TURN: "flag",
    Action.READ_SCORES: "chart",
    Action.READ_MOVES: "book",
    Action.FIRST: "first",
    Action.LAST: "last",
}
_ICON = 28


def draw_action(canvas: Canvas, room: Box, action: Action) -> None:
    icon, name = room.cut_left(_ICON, GAP)
    canvas.icon(ICONS.get(action) or SPOKEN[action], icon.centre, _ICON, "red")
    write(canvas, phrases.action_names()[action], name, Style(Type.BODY, font="bold", align=0))
