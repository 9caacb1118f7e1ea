"""The word before the game first listens."""

from collections.abc import Callable

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_L, GAP_XL
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.sheets import BODY, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_SIZE = (820, 250)
_PICTURE = 200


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
