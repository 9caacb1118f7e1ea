"""Where everything in Rush lies."""

from typing import NamedTuple

from game.match.rush import HAND_SIZE
from game.ui.drawing.box import DESIGN_HEIGHT, TARGET, Box, Point
from game.ui.drawing.scale import GAP_M
from game.ui.table.sprites import Pose

REELS = (310, 92)

_CARD = 148
_STEP = 162
_TARGET_CARD = 176
_PILE_CARD = 92
_PILE_REACH = 566
_SCORE_REACH = 400
#: How far the target lies above the window's middle, and the hand below it.
_TARGET_RISE, _HAND_DROP = 176, 224
_WIDEST = 1720
_MARGIN = GAP_M
_PLAYER = (250, TARGET + 8)
_HEAT_REACH = 286
_HOURGLASS = (140, 270)
_HOURGLASS_REACH = 500
#: How far these lie below the target's middle.
_HOURGLASS_DROP, _RECEIPT_DROP, _SUM_DROP = 44, 134, 166
_SUM = (470, 56)
_CAPTION = (1000, 48)
_CAPTION_ABOVE_HAND = 170
#: From the caption up to the middle of the cloth between the target and the hand.
_CALL_RISE = 18
_POINTS_RISE = 100
_MOST_TILT = 3.5
_ARC = 14
#: A window higher than the design spreads things out by this share of what it has to spare.
_SPREAD = 0.22


class Layout(NamedTuple):
    player: Box
    pause: Box
    score: Box
    heat: Point
    hourglass: Box
    target: Pose
    #: Where a turn's points set out for the score.
    points: Point
    #: Where a miss's sum is written out, and where sums lie so as not to be taken for the next target's.
    sum_line: Box
    receipt: Box
    caption: Box
    #: Where the countdown and the end are called out.
    call: Point
    hand: tuple[Pose, ...]
    stock: Pose
    cleared: Pose

    def is_over_table(self, y: float) -> bool:
        return y < self.caption.bottom


def lay_out(window: Box) -> Layout:
    x, y = window.centre
    spread = (window.h - DESIGN_HEIGHT) * _SPREAD
    upper, lower = y - _TARGET_RISE - spread / 2, y + _HAND_DROP + spread
    band = window.middle(_WIDEST).inset(_MARGIN).cut_top(_PLAYER[1])[0]
    bends = [2 * place / (HAND_SIZE - 1) - 1 for place in range(HAND_SIZE)]
    caption = Box.around((x, lower - _CAPTION_ABOVE_HAND), *_CAPTION)
    return Layout(
        player=band.cut_left(_PLAYER[0])[0],
        pause=band.cut_right(TARGET)[0].middle(h=TARGET),
        score=Box.around((x - _SCORE_REACH, upper), *REELS),
        heat=(x + _HEAT_REACH, upper),
        hourglass=Box.around((x + _HOURGLASS_REACH, upper + _HOURGLASS_DROP), *_HOURGLASS),
        target=Pose(x, upper, _TARGET_CARD),
        points=(x - _TARGET_CARD, upper - _POINTS_RISE),
        sum_line=Box.around((x, upper + _SUM_DROP), *_SUM),
        receipt=Box.around((x - _SCORE_REACH, upper + _RECEIPT_DROP), *_SUM),
        caption=caption,
        call=caption.moved(0, -_CALL_RISE).centre,
        hand=tuple(
            Pose(x + bend * _STEP * (HAND_SIZE - 1) / 2, lower + bend**2 * _ARC, _CARD, bend * _MOST_TILT)
            for bend in bends
        ),
        stock=Pose(x - _PILE_REACH, lower, _PILE_CARD, face_up=False),
        cleared=Pose(x + _PILE_REACH, lower, _PILE_CARD, face_up=False),
    )
