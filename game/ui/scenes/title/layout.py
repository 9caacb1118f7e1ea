"""Where the title's parts stand. They move apart and grow with what a window has beyond 16:9."""

from typing import NamedTuple

from game.ui.drawing.box import DESIGN_HEIGHT, DESIGN_WIDTH, TARGET, Box, Point

SIDES = {"elfer": -1, "vri": 1}
#: What 21:9 and 4:3 add to the width and the height.
_MOST_SPARE = (400, 240)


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

    def fitted(least: float, if_wide: float, if_tall: float) -> float:
        return least + wide * (if_wide - least) + tall * (if_tall - least)

    menu_width, bar_width = fitted(380, 460, 390), fitted(1170, 1500, 1190)
    menu = Box(x - menu_width / 2, top + fitted(284, 284, 412), menu_width, fitted(314, 314, 392))
    bar = Box(x - bar_width / 2, menu.bottom + fitted(20, 20, 26), bar_width, fitted(TARGET, TARGET, 72))
    reach, quick_height = fitted(420, 545, 420), fitted(88, 88, 108)
    fans = {game: (x + side * reach, top + fitted(372, 356, 556)) for game, side in SIDES.items()}
    quick = {
        game: Box.around((fan[0], menu.bottom - quick_height / 2), fitted(330, 410, 350), quick_height)
        for game, fan in fans.items()
    }
    return Layout(
        (x, top + fitted(140, 140, 204)), fitted(540, 560, 760), menu, bar, fans, quick, fitted(1, 1.18, 1.04)
    )
