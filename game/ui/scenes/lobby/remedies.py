"""What to try when no phone gets in."""

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.sheets import BODY, HEADING, grown, well, write

_NUMBER = 44


def draw_remedies(canvas: Canvas, box: Box) -> None:
    remedies = (
        _("Put the phone on this computer's Wi-Fi. Stay on it even if it has no internet."),
        _("Type the address with its http:// and without an s, if the camera cannot read the code."),
        _("Allow the game in this computer's firewall settings. A cancelled question blocks it."),
        _("Turn off any VPN, here and on the phone, or try another address."),
        _("School and guest networks often keep devices apart. Use a hotspot (Windows takes eight)."),
    )
    title = _("No phone gets in? Try these in turn")
    canvas.read_as(box, title, *remedies, news=True)
    well(canvas, box)
    head, room = box.inset(GAP_L, GAP_M).cut_top(grown(canvas, _NUMBER), GAP)
    write(canvas, title, head, HEADING._replace(colour="red"))
    for number, (remedy, row) in enumerate(zip(remedies, room.rows(len(remedies)), strict=True), 1):
        mark, words = row.cut_left(_NUMBER, GAP_M)
        canvas.plate(mark.middle(h=_NUMBER), "red")
        canvas.text(str(number), mark, Style(Type.HEADING, "paper", "title"))
        write(canvas, remedy, words, BODY)
