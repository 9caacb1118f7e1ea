"""The dialog that waits for an action's new key or button."""

import math
from collections.abc import Mapping
from typing import TypeVar

import pygame

from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.input.caps import Cap, button_cap, draw_cap, key_cap
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.input.keyboard import is_shortcut, key_name
from game.ui.language import _, ngettext
from game.ui.menus import phrases
from game.ui.menus.baize import baize
from game.ui.menus.sheets import grown, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script

T = TypeVar("T")

_SIZE = (560, 320)
_CHANGE_HEIGHT = 130
_CLOCK_HEIGHT = 34
_CANCEL_WIDTH = 240
_PATIENCE_SECONDS = 8


def _action_with(bound: Mapping[Action, T], wanted: T) -> Action | None:
    return next((action for action, held in bound.items() if held == wanted), None)


def _swapped(bound: Mapping[Action, T], action: Action, wanted: T) -> dict[str, T]:
    """The bindings that change. Whichever action had what is wanted gets this one's in return."""
    other = _action_with(bound, wanted)
    return ({other.value: bound[action]} if other else {}) | {action.value: wanted}


class Rebinding(Scene):
    """It gives up after a while, which is how a pad cancels when each of its buttons would be an answer."""

    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        display: Display,
        devices: Devices,
        audio: Audio,
        action: Action,
        on_pad: bool,
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._preferences = preferences
        self._display = display
        self._devices = devices
        self._audio = audio
        self._action, self._on_pad = action, on_pad
        self._left = float(_PATIENCE_SECONDS)
        #: The action that cannot spare the button last pressed.
        self._holder: Action | None = None

    def update(self, dt: float) -> bool:
        self._left -= 0 if self._display.speaker.busy else dt
        if self._left <= 0:
            self._navigator.pop()
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if self._on_pad and (buttons := self._devices.buttons(event)):
            button, down = buttons[-1]
            if down:
                self._bind_button(button)
        elif event.type != pygame.KEYDOWN:
            return False
        elif event.key == pygame.K_ESCAPE and (self._on_pad or self._action is not Action.BACK):
            self._display.form.press("cancel")
        elif self._on_pad:
            return False
        elif (name := key_name(event.key)) and not is_shortcut(event):
            settings = self._preferences.current
            self._preferences.change(
                keys={**settings.keys, **_swapped(keys_of(settings), self._action, name)}
            )
            self._close()
        return True

    def _bind_button(self, button: int) -> None:
        settings = self._preferences.current
        bound = buttons_of(settings)
        self._holder = None if self._action in bound else _action_with(bound, button)
        if self._holder:
            self._left = _PATIENCE_SECONDS
            self._audio.play("refuse")
        else:
            self._preferences.change(
                pad_buttons={**settings.pad_buttons, **_swapped(bound, self._action, button)}
            )
            self._close()

    def _close(self) -> None:
        self._audio.play("place")
        self._navigator.pop()

    def _draw_change(self, canvas: Canvas, box: Box) -> None:
        settings, action = self._preferences.current, self._action
        cloth = baize(canvas, box, "menu").inset(GAP_L, 0).middle(h=box.h / 2)
        old, new = cloth.columns(2, 2 * cloth.h)
        canvas.icon("onward", cloth.centre, cloth.h * 0.7, "gold")
        draw_cap(canvas, Cap("?", ink="black" if self._on_pad else ""), new, align=0)
        if not self._on_pad:
            draw_cap(canvas, key_cap(keys_of(settings)[action]), old, align=1)
        elif action in buttons_of(settings):
            draw_cap(canvas, button_cap(buttons_of(settings)[action]), old, align=1)
        else:
            canvas.plate(old.cut_right(old.h)[0], "chalk", line=2)

    def script(self, drawn: Script) -> Script:
        return Script(drawn.title, [self._request()])

    def _request(self) -> str:
        if self._holder:
            name = phrases.action_names()[self._holder]
            return _("“{action}” needs that button. Press one that is free.").format(action=name)
        if not self._on_pad:
            return _("Press the new key. If it is taken, the two swap.")
        if self._action in buttons_of(self._preferences.current):
            return _("Press the new button. If it is taken, the two swap.")
        return _("Press a button that is free.")

    def compose(self, canvas: Canvas, form: Form) -> None:
        names, seconds = phrases.action_names(), math.ceil(self._left)
        button, room = roomy_dialog(canvas, names[self._action], *_SIZE).cut_bottom(TARGET, GAP)
        picture, room = room.cut_top(grown(canvas, _CHANGE_HEIGHT), GAP_S)
        clock, words = room.cut_bottom(_CLOCK_HEIGHT)
        self._draw_change(canvas, picture)
        write(canvas, self._request(), words, Style(Type.HEADING, "red" if self._holder else "ink", "bold"))
        waiting = ngettext("Cancels in {count} second", "Cancels in {count} seconds", seconds)
        write(canvas, waiting.format(count=seconds), clock, Style(Type.SMALL, "ink_soft"))
        is_answer = self._on_pad or self._action is Action.BACK
        shortcut = None if is_answer else Action.BACK
        form.button(
            "cancel",
            button.middle(_CANCEL_WIDTH),
            _("Cancel"),
            self._navigator.pop,
            shortcut=shortcut,
            default=True,
        )
