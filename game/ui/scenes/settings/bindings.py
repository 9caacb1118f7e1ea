"""The tabs for keys and gamepads, and the dialog that waits for a new key or button."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import pygame

from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.input.caps import Cap, button_cap, draw_cap, key_cap
from game.ui.input.devices import key_name
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _, ngettext
from game.ui.menus import phrases
from game.ui.menus.actions import ICONS, draw_action
from game.ui.menus.baize import baize, label
from game.ui.menus.choices import choice
from game.ui.menus.sheets import BODY, grown, roomy_dialog, write
from game.ui.scene import Scene
from game.ui.scenes.question import Question
from game.ui.scenes.settings.devices import draw_gamepad, draw_keyboard

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")

_COLUMNS = 3
_ROWS = 5
_DEVICE_SHARE = 0.29
_CAP = (122, 40)
_SLIP = 34
_CHANGE_HEIGHT = 130
#: Each direction's column and row, as on a keyboard.
_ARROWS = {Action.UP: (1, 0), Action.LEFT: (0, 1), Action.DOWN: (1, 1), Action.RIGHT: (2, 1)}
_PATIENCE_SECONDS = 8
_MOST_PADS = 6
_PAD_ICON = 40
#: A key that is pressed with one of these belongs to the system.
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT


def compose_keys(app: "App", canvas: Canvas, form: Form, room: Box) -> None:
    keys = keys_of(app.settings)
    head, picture, lit = _compose_page(
        app, canvas, form, room, {a: key_cap(key) for a, key in keys.items()}, False
    )
    draw_keyboard(canvas, picture, keys.values(), keys[lit] if lit else None)
    write(canvas, _("Choose an action to give it another key."), head, BODY)


def compose_pads(app: "App", canvas: Canvas, form: Form, room: Box) -> None:
    buttons = buttons_of(app.settings)
    caps = {action: button_cap(button) for action, button in buttons.items()}
    head, picture, lit = _compose_page(app, canvas, form, room, caps, on_pad=True)
    draw_gamepad(canvas, picture, buttons.get(lit) if lit else None)
    plugged, sharing = head.cut_left(room.w * _DEVICE_SHARE, 2 * GAP)
    _draw_plugged(canvas, plugged, app.devices.pads)
    labels = {False: _("Pads are shared"), True: _("One per player")}
    choice(
        form,
        "pads",
        sharing,
        labels,
        app.settings.pad_per_player,
        lambda own: app.change_settings(pad_per_player=own),
    )


def _draw_plugged(canvas: Canvas, room: Box, pads: list[int]) -> None:
    if not pads:
        icon, room = room.cut_left(TARGET, GAP)
        canvas.icon("gamepad", icon.centre, _PAD_ICON, "ink_soft")
        write(canvas, _("No gamepad is plugged in."), room, BODY)
    for place, box in zip(pads, room.columns(_MOST_PADS, GAP / 2), strict=False):
        canvas.plate(box, "paper_shade", 14)
        icon, number = box.inset(0, 4).rows(2, 0)
        canvas.icon("gamepad", icon.centre, icon.h + 4)
        canvas.text(str(place + 1), number, Style(20, font="title"))


def _compose_page(
    app: "App", canvas: Canvas, form: Form, room: Box, caps: Mapping[Action, Cap], on_pad: bool
) -> tuple[Box, Box, Action | None]:
    """Returns the room left in the first row, that for the device's picture, and the action pointed at."""
    head, room = room.cut_top(TARGET, 1.6 * GAP)
    device, grid = room.cut_left(room.w * _DEVICE_SHARE, 2 * GAP)
    cloth, key = baize(canvas, device, "menu").inset(GAP), grown(canvas, TARGET)
    arrows, picture = cloth.middle(h=cloth.w + 2 * key).cut_bottom(2 * key + GAP)
    arrows = arrows.middle(3 * key + 2 * GAP)
    slip, picture = picture.cut_bottom(_SLIP + GAP)
    for action, (column, row) in _ARROWS.items():
        box = arrows.rows(2, GAP / 2)[row].columns(3, GAP / 2)[column]
        form.spot(Control(f"bind.{action}", box, partial(_rebind, app, action, on_pad), clickable=True))
        draw_cap(canvas, caps[action], box.middle(h=key - 2).moved(0, -3 * form.is_lit(f"bind.{action}")))
    cells = [cell for column in grid.columns(_COLUMNS) for cell in column.rows(_ROWS)]
    for action, cell in zip(ICONS, cells, strict=True):
        face = form.button(f"bind.{action}", cell, "", partial(_rebind, app, action, on_pad)).inset(
            1.3 * GAP, 3
        )
        place = face.cut_right(_CAP[0])[0].middle(h=grown(canvas, _CAP[1]))
        if action in caps:
            place = draw_cap(canvas, caps[action], place, align=1)
        else:
            place = place.cut_right(place.h)[0]
            canvas.plate(place, "paper_edge", line=2)
        draw_action(canvas, face.cut_right(place.w, GAP / 2)[1], action)
    setting = "pad_buttons" if on_pad else "keys"
    ask = partial(_ask_to_reset, app, partial(app.change_settings, **{setting: {}}))
    reset, head = head.cut_right(cells[0].w, GAP)
    form.button(
        "reset", reset, _("Reset all"), ask, icon="undo", enabled=bool(getattr(app.settings, setting))
    )
    lit = next((action for action in Action if form.is_lit(f"bind.{action}")), None)
    if lit:
        label(canvas, phrases.action_names()[lit], slip.middle(h=_SLIP), Style(20, font="bold"))
    return head, picture, lit


def _ask_to_reset(app: "App", then: Callable[[], None]) -> None:
    app.stack.push(
        Question(app, _("Reset all?"), _("Every action goes back to how it began."), _("Reset"), then)
    )


def _rebind(app: "App", action: Action, on_pad: bool) -> None:
    app.stack.push(Rebinding(app, action, on_pad))


def _holder(bound: Mapping[Action, T], wanted: T) -> Action | None:
    return next((action for action, held in bound.items() if held == wanted), None)


def _swapped(bound: Mapping[Action, T], action: Action, wanted: T) -> dict[str, T]:
    """The bindings that change. Whichever action had what is wanted gets this one's in return."""
    other = _holder(bound, wanted)
    return ({other.value: bound[action]} if other else {}) | {action.value: wanted}


class Rebinding(Scene):
    """It gives up after a while, which is how a pad cancels when each of its buttons would be an answer."""

    overlay = True

    def __init__(self, app: "App", action: Action, on_pad: bool) -> None:
        super().__init__(app)
        self._action, self._on_pad = action, on_pad
        self._left = float(_PATIENCE_SECONDS)
        #: The action that cannot spare the button last pressed.
        self._holder: Action | None = None

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._left <= 0:
            self.app.stack.pop()
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if self._on_pad and (buttons := self.app.devices.buttons(event)):
            button, down = buttons[-1]
            if down:
                self._bind_button(button)
        elif event.type != pygame.KEYDOWN:
            return False
        elif event.key == pygame.K_ESCAPE and (self._on_pad or self._action is not Action.BACK):
            self.app.form.press("cancel")
        elif self._on_pad:
            return False
        elif (name := key_name(event.key)) and not event.mod & _MODIFIERS:
            settings = self.app.settings
            self.app.change_settings(
                keys={**settings.keys, **_swapped(keys_of(settings), self._action, name)}
            )
            self._close()
        return True

    def _bind_button(self, button: int) -> None:
        settings = self.app.settings
        bound = buttons_of(settings)
        self._holder = None if self._action in bound else _holder(bound, button)
        if self._holder:
            self._left = _PATIENCE_SECONDS
            self.app.audio.play("refuse")
        else:
            self.app.change_settings(
                pad_buttons={**settings.pad_buttons, **_swapped(bound, self._action, button)}
            )
            self._close()

    def _close(self) -> None:
        self.app.audio.play("place")
        self.app.stack.pop()

    def _draw_change(self, canvas: Canvas, box: Box) -> None:
        settings, action = self.app.settings, self._action
        cloth = baize(canvas, box, "menu").inset(2 * GAP, 0).middle(h=box.h / 2)
        old, new = cloth.columns(2, 2 * cloth.h)
        canvas.icon("onward", cloth.centre, cloth.h * 0.7, "gold")
        draw_cap(canvas, Cap("?", ink="black" if self._on_pad else ""), new, align=0)
        if not self._on_pad:
            draw_cap(canvas, key_cap(keys_of(settings)[action]), old, align=1)
        elif action in buttons_of(settings):
            draw_cap(canvas, button_cap(buttons_of(settings)[action]), old, align=1)
        else:
            canvas.plate(old.cut_right(old.h)[0], "chalk", line=2)

    def compose(self, canvas: Canvas, form: Form) -> None:
        names, seconds = phrases.action_names(), math.ceil(self._left)
        button, room = roomy_dialog(canvas, names[self._action], 560, 320).cut_bottom(TARGET, GAP)
        picture, room = room.cut_top(grown(canvas, _CHANGE_HEIGHT), GAP / 2)
        clock, words = room.cut_bottom(34)
        self._draw_change(canvas, picture)
        if self._holder:
            text = _("“{action}” needs that button. Press one that is free.").format(
                action=names[self._holder]
            )
        elif not self._on_pad:
            text = _("Press the new key. If it is taken, the two swap.")
        elif self._action in buttons_of(self.app.settings):
            text = _("Press the new button. If it is taken, the two swap.")
        else:
            text = _("Press a button that is free.")
        write(canvas, text, words, Style(22, "red" if self._holder else "ink", "bold"))
        waiting = ngettext("Cancels in {count} second", "Cancels in {count} seconds", seconds)
        write(canvas, waiting.format(count=seconds), clock, Style(17, "ink_soft"))
        is_answer = self._on_pad or self._action is Action.BACK
        shortcut = None if is_answer else Action.BACK
        form.button(
            "cancel", button.middle(240), _("Cancel"), self.app.stack.pop, shortcut=shortcut, default=True
        )
