"""The sheet of settings with its tabs."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.drawing.box import TARGET
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M
from game.ui.input.form import Form, Kind
from game.ui.language import _, pgettext
from game.ui.menus.sheets import full_page, page_corner
from game.ui.scene import Scene
from game.ui.scenes.place import PlaceScene
from game.ui.scenes.settings import bindings, options

if TYPE_CHECKING:
    from game.ui.app import App

_CORNER_WIDTH = 260
_RULE = 2
#: Each tab by its icon.
_TABS = {
    "eye": options.compose_look,
    "sound": options.compose_sound,
    "dice": options.compose_play,
    "keyboard": bindings.compose_keys,
    "gamepad": bindings.compose_pads,
}


class SettingsScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__()
        self.app = app
        self._tab = next(iter(_TABS))

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Settings"), self.app.stack.pop)
        tabs, room = room.cut_top(TARGET, GAP_M)
        rule, room = room.cut_top(_RULE, GAP_M)
        labels = (_("Look"), _("Sound"), pgettext("settings", "Play"), _("Keyboard"), _("Gamepads"))
        for tab, label, box in zip(_TABS, labels, tabs.columns(len(_TABS)), strict=True):
            is_open = tab == self._tab
            kind = Kind.PRIMARY if is_open else Kind.PLAIN
            form.button(
                f"tab.{tab}", box, label, partial(self._open, tab), kind=kind, icon=tab, default=is_open
            )
            if is_open:
                canvas.plate(box._replace(y=rule.y - 2, h=_RULE + 4).inset(GAP, 0), "red")
        canvas.plate(rule, "ink", alpha=0.2)
        _TABS[self._tab](self.app, canvas, form, room)
        form.button("saved", page_corner(canvas, _CORNER_WIDTH), _("Saved data"), self._show_folder)

    def _show_folder(self) -> None:
        folder = self.app.home.folder
        note = _("Settings, players and matches are saved at once, in this folder.")
        self.app.stack.push(PlaceScene(self.app, _("Saved data"), folder, note, folder))

    def _open(self, tab: str) -> None:
        self._tab = tab
