"""What to try when no phone gets in, and the word before the game first listens."""

from collections.abc import Callable

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.sheets import BODY, HEADING, grown, roomy_dialog, well, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_SIZE = (820, 250)
_PICTURE = 200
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


class FirewallScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, then: Callable[[], object]) -> None:
        super().__init__()
        self._navigator, self._then = navigator, then

    def compose(self, canvas: Canvas, form: Form) -> None:
        picture, room = roomy_dialog(canvas, _("Phones as hands"), *_SIZE).cut_left(_PICTURE, GAP_XL)
        cloth = baize(canvas, picture, "menu")
        canvas.icon("phone", cloth.centre, cloth.w * 0.8, "gold")
        buttons, room = room.cut_bottom(TARGET, GAP_L)
        what, firewall = room.rows(2)
        text = _(
            "Everyone holds their cards on their own phone, over your Wi-Fi. It takes no app and no internet."
        )
        write(canvas, text, what, BODY)
        text = _(
            "This computer may now ask whether the game may use the network. Allow it, or no phone gets in."
        )
        write(canvas, text, firewall, BODY._replace(colour="red", font="bold"))
        no, yes = buttons.columns(2)
        form.button("no", no, _("Cancel"), self._navigator.pop, shortcut=Action.BACK)
        form.button("yes", yes, _("Show the code"), self._agree, kind=Kind.PRIMARY, default=True)

    def _agree(self) -> None:
        self._navigator.pop()
        self._then()
