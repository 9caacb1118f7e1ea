"""Takes each key, click and button to the reader, the scene or its form, whichever it is meant for."""

import pygame

from game.storage.settings import Settings
from game.ui.display import Display
from game.ui.input.actions import Action, Device, Pointer, Press, Touch
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.input.keyboard import types_nothing
from game.ui.input.lost_release import LostRelease
from game.ui.language import _
from game.ui.notices import Banner
from game.ui.picture import Picture
from game.ui.preferences import Preferences
from game.ui.routes import Routes
from game.ui.speech.keys import READING, key_beside_typing
from game.ui.speech.reader import Reader
from game.ui.speech.wording import switched
from game.ui.stack import Stack
from game.ui.window import Window

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_TYPED = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
_ENDS_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)


class Dispatcher:
    def __init__(
        self,
        window: Window,
        display: Display,
        picture: Picture,
        stack: Stack,
        devices: Devices,
        preferences: Preferences,
        reader: Reader,
        banner: Banner,
        navigator: Routes,
    ) -> None:
        self._window = window
        self._display = display
        self._picture = picture
        self._stack = stack
        self._devices = devices
        self._preferences = preferences
        self._speaker = display.speaker
        self._reader = reader
        self._banner = banner
        self._navigator = navigator
        self._tapped_in: object = None
        self._in_shortcut = False
        self._lost_release = LostRelease()

    @property
    def _form(self) -> Form:
        return self._display.form

    @property
    def _settings(self) -> Settings:
        return self._preferences.current

    def dispatch(self, event: pygame.Event) -> bool:
        """Returns whether the scene has claimed the event for itself."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._in_shortcut = event.type == pygame.KEYDOWN and types_nothing(event)
        elif event.type == pygame.TEXTINPUT and self._in_shortcut:
            return False
        if event.type in _PRESSES:
            self._speaker.hush()
        if event.type in (*_PRESSES, pygame.MOUSEBUTTONUP):
            self._reader.note_press()
        # The release of the press that opened a scene does not have to wait for it.
        needs_controls = event.type != pygame.MOUSEMOTION if self._stack.printed else event.type in _PRESSES
        if needs_controls and not self._picture.current:
            # Several events may share a frame, and each must meet the controls that the last one left.
            self._picture.compose()
        aside = key_beside_typing(event, self._settings, self._stack.top.focus)
        claimed = aside is not Action.SPEECH and self._stack.top.intercept(event)
        if not claimed:
            self._deliver(event, aside)
        self._picture.current &= event.type == pygame.MOUSEMOTION
        return claimed

    def _deliver(self, event: pygame.Event, aside: Action | None) -> None:
        if event.type in _MOUSE:
            for each in self._lost_release.mended(event):
                self._mouse(each)
        elif event.type in _TYPED and self._form.gui.typing and not aside and not self._ends_typing(event):
            self._form.gui.process(event)
        else:
            shown = self._form.shows_focus
            for press in self._devices.presses(event, self._settings):
                self._press(press, shown)

    def repeat(self, dt: float) -> None:
        """The direction that is held."""
        for press in self._devices.repeats(dt):
            self._speaker.hush()
            self._press(press, focus_was_shown=True)

    def _ends_typing(self, event: pygame.Event) -> bool:
        """Returns whether the key should go on to move the focus."""
        if event.type == pygame.KEYUP:
            self._devices.let_go()
        if event.type != pygame.KEYDOWN or event.key not in _ENDS_TYPING:
            return False
        self._form.gui.type_in(None)
        return event.key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)

    def let_go(self) -> None:
        """Of all that is held, since its release may never be heard."""
        self._devices.let_go()
        self._lost_release.suspect()
        self._form.let_go()
        self._stack.top.on_cover()

    def _mouse(self, event: pygame.Event) -> None:
        pixel = self._window.pixel(event.pos)
        at = (pixel[0] / self._display.canvas.scale, pixel[1] / self._display.canvas.scale)
        if event.type == pygame.MOUSEMOTION:
            touch = Touch.MOVE
        elif event.button == pygame.BUTTON_LEFT:
            touch = Touch.DOWN if event.type == pygame.MOUSEBUTTONDOWN else Touch.UP
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            touch = Touch.CANCEL
        else:
            return
        self._devices.last = Device.MOUSE
        if touch is Touch.DOWN and (self._is_stray(event) or self._banner.click(at)):
            return
        scene, form = self._stack.top, self._form
        form.gui.point(pixel)
        taken = scene.before_pointer(Pointer(touch, at))
        taken = taken or form.gui.process(pygame.Event(event.type, event.dict | {"pos": pixel}))
        if not taken and not form.on_pointer(Pointer(touch, at)):
            scene.on_pointer(Pointer(touch, at))

    def _is_stray(self, press: pygame.Event) -> bool:
        """A repeated tap that was aimed at what is no longer there."""
        situation = self._stack.top.situation
        if getattr(press, "clicks", 1) == 1:
            self._tapped_in = situation
        return situation != self._tapped_in

    def _press(self, press: Press, focus_was_shown: bool) -> None:
        if press.action is Action.SPEECH or press.action in READING:
            if press.down:
                self._ask_reader(press.action)
            return
        if press.down:
            self._form.gui.point(None)
            self._form.gui.type_in(None)
        if self._stack.top.on_press(press) or not press.down:
            return
        if press.action is Action.FULLSCREEN:
            self._preferences.change(fullscreen=not self._settings.fullscreen)
            self._speaker.say(switched(_("Full screen"), self._settings.fullscreen))
        elif press.action is Action.MUTE:
            self._preferences.change(muted=not self._settings.muted)
            self._speaker.say(switched(_("Mute"), self._settings.muted))
        elif press.action is Action.LIST_KEYS:
            self._navigator.list_keys()
        else:
            if self._stack.top.overlay:
                self._stack.scenes[0].on_press_above(press.action)
            self._reader.note_action(press.action, self._form.focus)
            self._form.on_action(press.action, focus_was_shown)

    def _ask_reader(self, action: Action) -> None:
        if action is Action.SPEECH:
            self._reader.switch()
        else:
            self._reader.read(action, self._stack.top, self._display.canvas, list(self._banner.messages))
