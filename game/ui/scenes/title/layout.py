"""Where the title's parts stand. They move apart and grow with what a window has beyond 16:9."""

from typing import NamedTuple

from game.ui.drawing.box import DESIGN_HEIGHT, DESIGN_WIDTH, TARGET, Box, Point
from game.ui.drawing.scale import GAP_L, GAP_XL

SIDES = {"elfer": -1, "vri": 1}
#: What 21:9 and 4:3 add to the width and the height.
_MOST_SPARE = (400, 240)

# Each measure at 16:9, at 21:9 and at 4:3. A Y is counted from the top.
_LOGO_Y = (140, 140, 204)
_LOGO_WIDTH = (540, 560, 760)
_MENU_Y = (284, 284, 412)
_MENU_WIDTH = (380, 460, 390)
_MENU_HEIGHT = (314, 314, 392)
_BAR_GAP = (GAP_L, GAP_L, GAP_XL)
_BAR_WIDTH = (1170, 1500, 1190)
_BAR_HEIGHT = (TARGET, TARGET, 72)
_FAN_Y = (372, 356, 556)
_FAN_REACH = (420, 545, 420)
_QUICK_WIDTH = (330, 410, 350)
_QUICK_HEIGHT = (88, 88, 108)
_ZOOM = (1, 1.18, 1.04)


class Layout(NamedTuple):
    logo: Point
    logo_width: float
    menu: Box
    bar: Box
    #: By game.
    fans: dict[str, Point]
    quick: dict[str, Box]
    #: The size of the fans and the cast, as a multiple of their least.
    zoom: float


def layout_in(window: Box) -> Layout:
    wide = min(1, (window.w - DESIGN_WIDTH) / _MOST_SPARE[0])
    tall = min(1, (window.h - DESIGN_HEIGHT) / _MOST_SPARE[1])
    x, top = window.centre[0], window.middle(h=DESIGN_HEIGHT + tall * _MOST_SPARE[1]).y

    def fitted(measure: tuple[float, float, float]) -> float:
        least, if_wide, if_tall = measure
        return least + wide * (if_wide - least) + tall * (if_tall - least)

    menu_width, bar_width = fitted(_MENU_WIDTH), fitted(_BAR_WIDTH)
    menu = Box(x - menu_width / 2, top + fitted(_MENU_Y), menu_width, fitted(_MENU_HEIGHT))
    bar = Box(x - bar_width / 2, menu.bottom + fitted(_BAR_GAP), bar_width, fitted(_BAR_HEIGHT))
    reach, quick_height = fitted(_FAN_REACH), fitted(_QUICK_HEIGHT)
    fans = {game: (x + side * reach, top + fitted(_FAN_Y)) for game, side in SIDES.items()}
    quick = {
        game: Box.around((fan[0], menu.bottom - quick_height / 2), fitted(_QUICK_WIDTH), quick_height)
        for game, fan in fans.items()
    }
    return Layout((x, top + fitted(_LOGO_Y)), fitted(_LOGO_WIDTH), menu, bar, fans, quick, fitted(_ZOOM))
