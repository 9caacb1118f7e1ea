"""The tabs for keys and gamepads."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.input.caps import Cap, button_cap, draw_cap, in_words, key_cap
from game.ui.input.devices import Devices
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.actions import ICONS, SPOKEN, draw_action
from game.ui.menus.baize import baize, label
from game.ui.menus.choices import choice
from game.ui.menus.sheets import BODY, HEADING, grown, well, write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scenes.question import Question
from game.ui.scenes.settings.devices import draw_gamepad, draw_keyboard
from game.ui.scenes.settings.rebinding import Rebinding
from game.ui.speech.wording import switch_speech

_COLUMNS = 3
_ROWS = 5
_DEVICE_SHARE = 0.29
_CAP = (122, 40)
_SLIP = 34
#: Each direction's column and row, as on a keyboard.
_ARROWS = {Action.UP: (1, 0), Action.LEFT: (0, 1), Action.DOWN: (1, 1), Action.RIGHT: (2, 1)}
_MOST_PADS = 6
_PAD_ICON = 40


class BindingTabs:
    def __init__(
        self, navigator: Navigator, preferences: Preferences, display: Display, devices: Devices, audio: Audio
    ) -> None:
        self._navigator = navigator
        self._preferences = preferences
        self._display = display
        self._devices = devices
        self._audio = audio

    def compose_keys(self, canvas: Canvas, form: Form, room: Box) -> None:
        keys = keys_of(self._preferences.current)
        caps = {action: key_cap(key) for action, key in keys.items()}
        head, picture, lit = self._compose_page(canvas, form, room, caps, on_pad=False)
        draw_keyboard(canvas, picture, keys.values(), keys[lit] if lit else None)
        write(canvas, _("Choose an action to give it another key."), head, BODY)

    def compose_pads(self, canvas: Canvas, form: Form, room: Box) -> None:
        buttons = buttons_of(self._preferences.current)
        caps = {action: button_cap(button) for action, button in buttons.items()}
        head, picture, lit = self._compose_page(canvas, form, room, caps, on_pad=True)
        draw_gamepad(canvas, picture, buttons.get(lit) if lit else None)
        plugged, sharing = head.cut_left(room.w * _DEVICE_SHARE, GAP_L)
        _draw_plugged(canvas, plugged, self._devices.pads)
        labels = {False: _("Pads are shared"), True: _("One per player")}
        own, change = self._preferences.current.pad_per_player, self._preferences.change
        choice(form, "pads", sharing, labels, own, lambda own: change(pad_per_player=own), _("Gamepads"))

    def compose_speech(self, canvas: Canvas, form: Form, room: Box) -> None:
        settings, speaker = self._preferences.current, self._display.speaker
        head, grid = room.cut_top(grown(canvas, TARGET + 2 * GAP_M), GAP_M)
        well(canvas, head)
        switch, words = head.inset(GAP_M, GAP_S).cut_right(grid.w / _COLUMNS - GAP_L, GAP_L)
        title, note = words.rows(2, 0)
        write(canvas, _("Play by ear"), title, HEADING)
        write(canvas, _("Your screen reader or the system's voice reads the game aloud."), note, BODY)
        labels, turn = {False: _("Off"), True: _("On")}, partial(switch_speech, speaker, settings)
        choice(
            form, "speech", switch.middle(h=grown(canvas, TARGET)), labels, speaker.aloud, turn, _("Speech")
        )
        caps = {action: key_cap(key) for action, key in keys_of(settings).items()}
        cells = [cell for column in grid.columns(_COLUMNS) for cell in column.rows(_ROWS)]
        for action, cell in zip(SPOKEN, cells, strict=False):
            self._compose_binding(canvas, form, cell, action, caps, on_pad=False)
        self._compose_reset(form, cells[-1], "keys")

    def _compose_binding(
        self, canvas: Canvas, form: Form, cell: Box, action: Action, caps: Mapping[Action, Cap], on_pad: bool
    ) -> None:
        rebind, says = partial(self._rebind, action, on_pad), _binding(action, caps)
        face = form.button(f"bind.{action}", cell, "", rebind, says=says).inset(GAP_M, GAP_XS)
        place = face.cut_right(_CAP[0])[0].middle(h=grown(canvas, _CAP[1]))
        if action in caps:
            place = draw_cap(canvas, caps[action], place, align=1)
        else:
            place = place.cut_right(place.h)[0]
            canvas.plate(place, "paper_edge", line=2)
        draw_action(canvas, face.cut_right(place.w, GAP_S)[1], action)

    def _compose_reset(self, form: Form, box: Box, setting: str) -> None:
        ask = partial(self._ask_to_reset, partial(self._preferences.change, **{setting: {}}))
        changed = bool(getattr(self._preferences.current, setting))
        form.button("reset", box, _("Reset all"), ask, icon="undo", enabled=changed)

    def _compose_page(
        self, canvas: Canvas, form: Form, room: Box, caps: Mapping[Action, Cap], on_pad: bool
    ) -> tuple[Box, Box, Action | None]:
        """Returns the rest of the first row, the room for the device's picture, and the action pointed at."""
        head, room = room.cut_top(TARGET, GAP_M)
        device, grid = room.cut_left(room.w * _DEVICE_SHARE, GAP_L)
        cloth, key = baize(canvas, device, "menu").inset(GAP), grown(canvas, TARGET)
        arrows, picture = cloth.middle(h=cloth.w + 2 * key).cut_bottom(2 * key + GAP)
        arrows = arrows.middle(3 * key + GAP_L)
        slip, picture = picture.cut_bottom(_SLIP + GAP)
        for action, (column, row) in _ARROWS.items():
            box = arrows.rows(2, GAP_S)[row].columns(3, GAP_S)[column]
            rebind = partial(self._rebind, action, on_pad)
            form.spot(Control(f"bind.{action}", box, rebind, clickable=True, label=_binding(action, caps)))
            draw_cap(canvas, caps[action], box.middle(h=key - 2).moved(0, -3 * form.is_lit(f"bind.{action}")))
        cells = [cell for column in grid.columns(_COLUMNS) for cell in column.rows(_ROWS)]
        for action, cell in zip(ICONS, cells, strict=True):
            self._compose_binding(canvas, form, cell, action, caps, on_pad)
        reset, head = head.cut_right(cells[0].w, GAP)
        self._compose_reset(form, reset, "pad_buttons" if on_pad else "keys")
        lit = next((action for action in Action if form.is_lit(f"bind.{action}")), None)
        if lit:
            with canvas.unspoken():
                label(
                    canvas, phrases.action_names()[lit], slip.middle(h=_SLIP), Style(Type.BODY, font="bold")
                )
        return head, picture, lit

    def _ask_to_reset(self, then: Callable[[], None]) -> None:
        text = _("Every action goes back to how it began.")
        self._navigator.push(Question(self._navigator, _("Reset all?"), text, _("Reset"), then))

    def _rebind(self, action: Action, on_pad: bool) -> None:
        self._navigator.push(
            Rebinding(
                self._navigator, self._preferences, self._display, self._devices, self._audio, action, on_pad
            )
        )


def _binding(action: Action, caps: Mapping[Action, Cap]) -> str:
    bound = in_words(caps[action]) if action in caps else _("no button")
    return phrases.aloud(phrases.action_names()[action], bound)


def _draw_plugged(canvas: Canvas, room: Box, pads: list[int]) -> None:
    if not pads:
        icon, room = room.cut_left(TARGET, GAP)
        canvas.icon("gamepad", icon.centre, _PAD_ICON, "ink_soft")
        write(canvas, _("No gamepad is plugged in."), room, BODY)
    for place, box in zip(pads, room.columns(_MOST_PADS, GAP_S), strict=False):
        canvas.plate(box, "paper_shade", 14)
        icon, number = box.inset(0, GAP_S).rows(2, 0)
        canvas.icon("gamepad", icon.centre, icon.h + 4)
        with canvas.unspoken():
            canvas.text(str(place + 1), number, Style(Type.BODY, font="title"))
