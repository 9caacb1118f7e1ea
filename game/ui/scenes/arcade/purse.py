"""A player's stars in all, and the way that is left to the next prize."""

from game.match.trophies import Deed
from game.match.unlocks import UNLOCKS, Part
from game.storage.players.collection import Collection
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, ngettext
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.scenes.arcade import stars

_WIDTH = 680
_FIGURE, _PICTURE, _BACK = 76, 96, 40
_BAR = 16


class Purse:
    def __init__(self, total: int, gained: int, collection: Collection) -> None:
        self._total, self._gained = total, gained
        ahead = (
            unlock
            for unlock in UNLOCKS
            if unlock.deed is Deed.STARS
            and unlock.needed > total - gained
            and (unlock.needed <= total or unlock.design not in collection.earned)
        )
        self._prize = min(ahead, key=lambda unlock: unlock.needed, default=None)

    def draw(self, canvas: Canvas, room: Box, to_come: int) -> None:
        """`to_come` of the level's stars have not been shown yet."""
        count, prize = self._total - min(self._gained, to_come), self._prize
        canvas.read_as(room, _way_to(prize.needed - self._total) if prize else "")
        sign, room = room.middle(_WIDTH if prize else room.h + _FIGURE).cut_left(room.h * 0.75, GAP_S)
        figure, room = room.cut_left(_FIGURE)
        stars.star(canvas, sign.centre, sign.w, True)
        canvas.text(str(count), figure, Style(Type.TITLE, font="title", align=0))
        if prize is None:
            return
        picture, room = room.cut_right(_PICTURE, GAP_L)
        if prize.part is Part.BACK:
            exhibits.show(canvas, exhibits.Back(prize.design), picture.centre, _BACK)
        else:
            baize(canvas, picture, prize.design)
        bar, line = room.inset(0, GAP_S).cut_bottom(_BAR, GAP_S)
        words = _way_to(prize.needed - count)
        canvas.text(words, line.inset(GAP, 0), Style(Type.BODY, font="bold"))
        canvas.plate(bar, "ink", alpha=0.2)
        if count:
            canvas.plate(bar._replace(w=max(_BAR, bar.w * min(1, count / prize.needed))), "green")


def _way_to(left: int) -> str:
    words = ngettext("{count} more star to the next prize", "{count} more stars to the next prize", left)
    return words.format(count=left) if left > 0 else _("A prize is waiting for you!")
