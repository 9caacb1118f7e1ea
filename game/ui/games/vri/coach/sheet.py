"""The card that lies beside the pile, over the wheel. It leaves the hand and the target in sight."""

from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, Text

WORDS = Style(20, align=0)
ASIDE = Style(18, "ink_soft", align=0)

_PADDING = (26, 18)
_BADGE = 44


def sheet(canvas: Canvas, box: Box, icon: str, title: Text, corner: float = TARGET) -> tuple[Box, Box]:
    """Returns the room under the title, and a corner of this width beside it."""
    canvas.panel(box)
    head, room = box.inset(*_PADDING).cut_top(TARGET, GAP / 2)
    badge, head = head.cut_left(_BADGE, GAP)
    button, head = head.cut_right(corner, GAP)
    canvas.plate(badge.middle(h=_BADGE), "gold")
    canvas.icon(icon, badge.centre, _BADGE * 0.62)
    canvas.text(title, head, Style(25, "red", "title", 0))
    return room, button
