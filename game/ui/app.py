"""The loop: events in, time on, one frame out, and sleep whenever nothing moves."""

import random
import time
from collections.abc import Iterable, Set

import pygame

from game.ai.worker import Worker
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui import sdl
from game.ui.art.logo import app_icon
from game.ui.art.pack import Pack, load_pack, pack_names
from game.ui.audio import Audio
from game.ui.desktop import Desktop
from game.ui.dispatcher import Dispatcher
from game.ui.display import Display
from game.ui.drawing.canvas import Canvas
from game.ui.input.devices import Devices
from game.ui.input.form import Form
from game.ui.input.keyboard import by_place
from game.ui.language import _, set_language
from game.ui.notices import Banner, worded
from game.ui.phones.hosting import LOOPBACK, Hosting, Listen
from game.ui.picture import Picture
from game.ui.preferences import Preferences
from game.ui.routes import Routes
from game.ui.speech.reader import Reader
from game.ui.speech.speaker import AS_SET, Speaker, Speech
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
        #: Seeds the computer players. It knows nothing of the deal.
        self.chance = random.Random()
        self.running = True
        self._linger = _LINGER
        self._started = False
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
        self.picture = Picture(self.window, self.display, self.stack, self.hosting, self.banner)
        self._dispatcher = Dispatcher(
            self.window,
            self.display,
            self.picture,
            self.stack,
            self.devices,
            self.preferences,
            self.reader,
            self.banner,
            self.navigator,
        )
        self._desktop = Desktop(
            self.window,
            self.display,
            self.picture.compositor,
            self._dispatcher,
            self.devices,
            self.audio,
            self.preferences,
            self.banner,
            self.navigator,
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
        self.picture.forget()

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
            if self._desktop.minimised and self.running and not self.hosting.party:
                sdl.await_event()
            else:
                self.hosting.serve_until(now + (FRAME if awake else _IDLE_POLL), asleep=not awake)

    @property
    def played_from_afar(self) -> bool:
        """The system counts only the keys and the mouse as signs of life."""
        in_sight = self.devices.pad_in_play or any(scene.projected for scene in self.stack.scenes)
        return self.hosting.party is not None or (in_sight and not self._desktop.minimised)

    def _roused(self, slept: float) -> bool:
        return (not self._desktop.minimised and self.stack.top.doze(slept)) | self._serve_phones()

    def _serve_phones(self) -> bool:
        return self.hosting.tick(self.stack.scenes, self._desktop.minimised)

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
        return bool(self.banner.messages) and not self._desktop.minimised

    def frame(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """One turn of the loop. Returns whether another is needed without further events."""
        # Before the start there is no picture to keep in motion.
        deadline = time.perf_counter() + _PRINTING_SECONDS if self._started else None
        if self.window.surface.size != self.canvas.pixels:
            self._dress()
        # pygame_gui reports what its callbacks have already told us. The collector cannot see into an event,
        # so a traceback that kept one of these would keep its button, and its scene, for ever.
        events = [event for event in events if event.type < pygame.USEREVENT]
        for event in events:
            self._hear(by_place(event, self.settings))
        self._dispatcher.repeat(dt)
        phoned = self._serve_phones()
        if self._desktop.minimised:
            return False
        self.picture.keep_lid()
        self._collect_notices()
        self.worker.poll()
        self._linger -= dt
        moving = phoned | self.stack.top.update(dt)
        moving |= self.stack.update(dt, self.settings.reduced_motion)
        moving |= self.banner.update(dt)
        self.form.gui.update(dt)
        if self.picture.compose(deadline) and self.picture.show():
            self._linger = max(self._linger, FRAME)
        moving |= self.canvas.lags
        moving |= self.stack.printed and self.reader.follow(self.stack.top, self.canvas)
        awake = moving or self._linger > 0 or self.devices.repeating or self.form.gui.typing is not None
        if not awake:
            self.picture.tidy()
        return awake

    def _hear(self, event: pygame.Event) -> None:
        self._linger = _LINGER
        self._desktop.follow_fullscreen(event)
        if not self._dispatcher.dispatch(event):
            self._desktop.hear(event)
