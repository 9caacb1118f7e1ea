"""The loop: events in, time on, one frame out, and sleep whenever nothing moves."""

import random
import time
from collections.abc import Iterable, Set
from pathlib import Path

import pygame

from game.ai.worker import Worker
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui import memory, sdl
from game.ui.art.logo import app_icon
from game.ui.art.pack import Pack, load_pack, pack_names
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.input.actions import Action, Device, Pointer, Press, Touch
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.input.keyboard import by_place
from game.ui.input.lost_release import LostRelease
from game.ui.language import _, complaint, set_language
from game.ui.notices import Banner, worded
from game.ui.phones.hosting import LOOPBACK, Hosting, Listen
from game.ui.preferences import Preferences
from game.ui.routes import Routes
from game.ui.speech.keys import READING, key_beside_typing
from game.ui.speech.reader import Reader
from game.ui.speech.speaker import AS_SET, Speaker, Speech
from game.ui.speech.wording import switched
from game.ui.stack import Stack
from game.ui.window import Window

FRAME = 1 / 60
_LONGEST_STEP = 0.05
#: Frames go on for this long after an event, for pygame_gui to finish what it began.
_LINGER = 0.25
_IDLE_POLL = 0.04
#: A frame begins no more of a new scene's pictures once it is this old.
_PRINTING_SECONDS = 0.005
_ICON_PIXELS = 128
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_TYPED = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
_ENDS_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)


class App:
    def __init__(
        self,
        home: Home,
        worker: Worker,
        size: tuple[int, int] | None = None,
        listen: Listen = LOOPBACK,
        speech: Speech = AS_SET,
    ) -> None:
        """Only a player's own launch passes `listen`, so that no rehearsal can reach the network."""
        self.home = home
        self.worker = worker
        self.window = Window(home.settings, size)
        self.devices = Devices()
        self.stack = Stack()
        self.hosting = Hosting(home, listen)
        self.preferences = Preferences(home, self._apply_settings)
        self.speaker = Speaker(self.preferences, speech)
        self.reader = Reader(self.speaker, self.preferences)
        self.banner = Banner(self.speaker)
        self.audio = Audio(self._pack())
        self.compositor = Compositor()
        #: Seeds the computer players. It knows nothing of the deal.
        self.chance = random.Random()
        self.running = True
        self.minimised = False
        self._tapped_in: object = None
        self._lost_release = LostRelease()
        self._linger = _LINGER
        self._composed = self._started = False
        self.display = Display(*self._canvas_and_form(), self.speaker)
        self.navigator = Routes(
            self.stack,
            home,
            worker,
            self.display,
            self.preferences,
            self.audio,
            self.devices,
            self.banner,
            self.hosting,
            self.chance,
            self._quit,
        )

    def _quit(self) -> None:
        self.running = False

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def form(self) -> Form:
        return self.display.form

    @property
    def settings(self) -> Settings:
        return self.home.settings

    def _apply_settings(self, changed: Set[str]) -> None:
        self.window.set_fullscreen(self.settings.fullscreen)
        self._set_volumes()
        if changed & {"pack", "language"}:
            self._dress()

    def _set_volumes(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100, settings.muted)

    def _pack(self) -> Pack:
        return load_pack(self.settings.pack if self.settings.pack in pack_names() else Settings().pack)

    def _canvas_and_form(self) -> tuple[Canvas, Form]:
        set_language(self.settings.language)
        canvas = Canvas(self.window.surface.size, self._pack())
        return canvas, Form(canvas, self.devices, self.audio, self.preferences)

    def _dress(self) -> None:
        """Starts afresh with all that depends on the window's size, the pack or the language."""
        self.display.canvas, self.display.form = self._canvas_and_form()
        self.stack.forget_pictures()
        self.compositor.forget()
        self._composed = False

    def start(self) -> None:
        """Shows the first frame, and only then opens what may be slow."""
        self.frame([], 0)
        if self._started:
            return
        self._started = True
        self.window.native.set_icon(app_icon(self.canvas.pack, _ICON_PIXELS))
        self._set_volumes()
        self.audio.open()
        self.devices.open_pads()
        self.worker.start()
        self.navigator.recall_prizes()
        self.navigator.load_ahead()

    def run(self) -> None:
        self.start()
        last = last_frame = time.perf_counter()
        awake = True
        while self.running:
            events = pygame.event.get()
            now = time.perf_counter()
            if self._collect_notices() or awake or events or self._roused(now - last_frame):
                last_frame = now
                awake = self.frame(events, min(now - last, _LONGEST_STEP) if awake else FRAME)
            last = now
            self.window.keep_lit(self.played_from_afar)
            if self.minimised and self.running and not self.hosting.party:
                sdl.await_event()
            else:
                self.hosting.serve_until(now + (FRAME if awake else _IDLE_POLL), asleep=not awake)

    @property
    def played_from_afar(self) -> bool:
        """The system counts only the keys and the mouse as signs of life."""
        in_sight = self.devices.pad_in_play or any(scene.projected for scene in self.stack.scenes)
        return self.hosting.party is not None or (in_sight and not self.minimised)

    def _roused(self, slept: float) -> bool:
        return (not self.minimised and self.stack.top.doze(slept)) | self._serve_phones()

    def _serve_phones(self) -> bool:
        return self.hosting.tick(self.stack.scenes, self.minimised)

    def close(self) -> None:
        self.stack.start_over()
        self.hosting.close()
        self.navigator.stop_loading()
        self.home.change_settings(**self.window.shape())
        self.worker.close()
        self.audio.close()
        self.home.close()
        self.window.native.destroy()

    def _collect_notices(self) -> bool:
        """Returns whether the banner has something to show, which another thread may have given it."""
        for notice in (*map(worded, self.home.take_notices()), *self.speaker.take_troubles()):
            self.banner.say(notice)
        if self.worker.has_let_down:
            self.worker.has_let_down = False
            self.banner.say(_("A computer player did not answer, so a stand-in makes its move."))
        return bool(self.banner.messages) and not self.minimised

    def frame(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """One turn of the loop. Returns whether another is needed without further events."""
        # Before the start there is no picture to keep in motion.
        deadline = time.perf_counter() + _PRINTING_SECONDS if self._started else None
        if self.window.surface.size != self.canvas.pixels:
            self._dress()
        for event in events:
            self._dispatch(by_place(event, self.settings))
        for press in self.devices.repeats(dt):
            self.speaker.hush()
            self._press(press, focus_was_shown=True)
        phoned = self._serve_phones()
        if self.minimised:
            return False
        if self.stack.wants_lid:
            self.stack.wants_lid = False
            self.stack.keep_lid(self.window.surface)
        self._collect_notices()
        self.worker.poll()
        self._linger -= dt
        moving = phoned | self.stack.top.update(dt)
        moving |= self.stack.update(dt, self.settings.reduced_motion)
        moving |= self.banner.update(dt)
        self.form.gui.update(dt)
        shows = self._compose(deadline)
        if shows and (regions := self.compositor.present(self.window.surface, self.canvas.blits)):
            sdl.show(self.window.native, regions)
            self._linger = max(self._linger, FRAME)
        moving |= self.canvas.lags
        moving |= self.stack.printed and self.reader.follow(self.stack.top, self.canvas)
        awake = moving or self._linger > 0 or self.devices.repeating or self.form.gui.typing is not None
        if not awake and self.stack.untidy:
            self.stack.untidy = False
            if self.stack.top.overlay:
                memory.clear_table(self.canvas)
            memory.give_back()
        return awake

    def _compose(self, deadline: float | None = None) -> bool:
        shows = self.stack.compose(self.canvas, self.form, deadline)
        with self.canvas.unspoken():
            self.hosting.draw_sign(self.canvas)
            self.banner.draw(self.canvas)
        self._composed = self.stack.printed
        return shows

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type >= pygame.USEREVENT:
            return  # pygame_gui reports what its callbacks have already told us.
        self._linger = _LINGER
        if event.type in _PRESSES:
            self.speaker.hush()
        if event.type in (*_PRESSES, pygame.MOUSEBUTTONUP):
            self.reader.note_press()
        # The release of the press that opened a scene does not have to wait for it.
        needs_controls = event.type != pygame.MOUSEMOTION if self.stack.printed else event.type in _PRESSES
        if needs_controls and not self._composed:
            # Several events may share a frame, and each must meet the controls that the last one left.
            self._compose()
        if (fullscreen := self.window.asks_fullscreen(event)) is not None:
            self.preferences.change(fullscreen=fullscreen)
        aside = key_beside_typing(event, self.settings, self.stack.top.focus)
        if aside is not Action.SPEECH and self.stack.top.intercept(event):
            pass
        elif event.type in _MOUSE:
            for each in self._lost_release.mended(event):
                self._mouse(each)
        elif event.type in _TYPED and self.form.gui.typing and not aside and not self._ends_typing(event):
            self.form.gui.process(event)
        else:
            self._window_event(event)
            shown = self.form.shows_focus
            for press in self.devices.presses(event, self.settings):
                self._press(press, shown)
        self._composed &= event.type == pygame.MOUSEMOTION

    def _ends_typing(self, event: pygame.Event) -> bool:
        """Returns whether the key should go on to move the focus."""
        if event.type == pygame.KEYUP:
            self.devices.let_go()
        if event.type != pygame.KEYDOWN or event.key not in _ENDS_TYPING:
            return False
        self.form.gui.type_in(None)
        return event.key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)

    def _window_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.WINDOWFOCUSGAINED:
                self.display.focused = True
            case pygame.WINDOWFOCUSLOST:
                self.display.focused = False
                self._let_go()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.minimised = event.type == pygame.WINDOWMINIMIZED
                if self.minimised:
                    self._let_go()
                self.audio.set_background(self.minimised)
                self.compositor.forget()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.compositor.forget()
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:
                self.audio.lose_device()
            case pygame.JOYBUTTONDOWN if (name := self.devices.unknown_pad(event)) is not None:
                text = _("The game does not know the gamepad “{name}”. Try its XInput mode, if it has one.")
                self.banner.say(text.format(name=name))
            case pygame.DROPFILE:
                try:
                    self.navigator.open_file(Path(event.file))
                except BadInput as error:
                    self.banner.say(_("That file cannot be opened: {cause}").format(cause=complaint(error)))

    def _let_go(self) -> None:
        """Of all that is held, since its release may never be heard."""
        self.devices.let_go()
        self._lost_release.suspect()
        self.form.let_go()
        self.stack.top.on_cover()

    def _mouse(self, event: pygame.Event) -> None:
        pixel = self.window.pixel(event.pos)
        at = (pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale)
        if event.type == pygame.MOUSEMOTION:
            touch = Touch.MOVE
        elif event.button == pygame.BUTTON_LEFT:
            touch = Touch.DOWN if event.type == pygame.MOUSEBUTTONDOWN else Touch.UP
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            touch = Touch.CANCEL
        else:
            return
        self.devices.last = Device.MOUSE
        if touch is Touch.DOWN and (self._is_stray(event) or self.banner.click(at)):
            return
        scene, form = self.stack.top, self.form
        form.gui.point(pixel)
        taken = scene.before_pointer(Pointer(touch, at))
        taken = taken or form.gui.process(pygame.Event(event.type, event.dict | {"pos": pixel}))
        if not taken and not form.on_pointer(Pointer(touch, at)):
            scene.on_pointer(Pointer(touch, at))

    def _is_stray(self, press: pygame.Event) -> bool:
        """A repeated tap that was aimed at what is no longer there."""
        situation = self.stack.top.situation
        if getattr(press, "clicks", 1) == 1:
            self._tapped_in = situation
        return situation != self._tapped_in

    def _press(self, press: Press, focus_was_shown: bool) -> None:
        if press.action is Action.SPEECH or press.action in READING:
            if press.down:
                self._ask_reader(press.action)
            return
        if press.down:
            self.form.gui.point(None)
            self.form.gui.type_in(None)
        if self.stack.top.on_press(press) or not press.down:
            return
        if press.action is Action.FULLSCREEN:
            self.preferences.change(fullscreen=not self.settings.fullscreen)
            self.speaker.say(switched(_("Full screen"), self.settings.fullscreen))
        elif press.action is Action.MUTE:
            self.preferences.change(muted=not self.settings.muted)
            self.speaker.say(switched(_("Mute"), self.settings.muted))
        elif press.action is Action.LIST_KEYS:
            self.navigator.list_keys()
        else:
            if self.stack.top.overlay:
                self.stack.scenes[0].on_press_above(press.action)
            self.reader.note_action(press.action, self.form.focus)
            self.form.on_action(press.action, focus_was_shown)

    def _ask_reader(self, action: Action) -> None:
        if action is Action.SPEECH:
            self.reader.switch()
        else:
            self.reader.read(action, self.stack.top, self.canvas, list(self.banner.messages))
