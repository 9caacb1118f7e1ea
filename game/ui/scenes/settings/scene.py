"""The sheet of settings with its tabs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M
from game.ui.input.devices import Devices
from game.ui.input.form import Form, Kind
from game.ui.language import _, pgettext
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, page_corner
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.place import PlaceScene
from game.ui.scenes.settings import options
from game.ui.scenes.settings.bindings import BindingTabs

_CORNER_WIDTH = 260
_RULE = 2


class SettingsScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        display: Display,
        devices: Devices,
        audio: Audio,
        data_folder: Path,
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._data_folder = data_folder
        bindings = BindingTabs(navigator, preferences, display, devices, audio)
        #: Each tab by its icon.
        self._tabs: dict[str, Callable[[Canvas, Form, Box], None]] = {
            "eye": partial(options.compose_look, preferences),
            "sound": partial(options.compose_sound, preferences, audio),
            "person": bindings.compose_speech,
            "dice": partial(options.compose_play, preferences),
            "keyboard": bindings.compose_keys,
            "gamepad": bindings.compose_pads,
        }
        self._tab = next(iter(self._tabs))

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Settings"), self._navigator.pop)
        tabs, room = room.cut_top(TARGET, GAP_M)
        rule, room = room.cut_top(_RULE, GAP_M)
        labels = (
            _("Look"),
            _("Sound"),
            _("Speech"),
            pgettext("settings", "Play"),
            _("Keyboard"),
            _("Gamepads"),
        )
        for tab, label, box in zip(self._tabs, labels, tabs.columns(len(self._tabs)), strict=True):
            is_open = tab == self._tab
            kind = Kind.PRIMARY if is_open else Kind.PLAIN
            form.button(
                f"tab.{tab}",
                box,
                label,
                partial(self._open, tab),
                kind=kind,
                icon=tab,
                default=is_open,
                says=aloud(label, chosen=is_open),
            )
            if is_open:
                canvas.plate(box._replace(y=rule.y - 2, h=_RULE + 4).inset(GAP, 0), "red")
        canvas.plate(rule, "ink", alpha=0.2)
        self._tabs[self._tab](canvas, form, room)
        form.button("saved", page_corner(canvas, _CORNER_WIDTH), _("Saved data"), self._show_folder)

    def _show_folder(self) -> None:
        folder = self._data_folder
        note = _("Settings, players and matches are saved at once, in this folder.")
        self._navigator.push(PlaceScene(self._navigator, _("Saved data"), folder, note, folder))

    def _open(self, tab: str) -> None:
        self._tab = tab
