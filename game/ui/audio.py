"""Sound effects and music. Until there is a working device every call does nothing."""

import multiprocessing
import os
import random
import threading
import time
from collections import Counter
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

import pygame

from game.ai.processes import spawn
from game.ui.art.pack import Pack

CUES = (
    *("hover", "click", "back", "pick", "place", "draw", "flip", "shuffle", "deal", "refuse", "note"),
    *("turn", "pass", "side", "pair", "twist", "peg", "call", "caught", "count", "lot", "curtain"),
    *("tick", "timeout", "star", "round_won", "round_lost", "match_won"),
    *("same", "open", "let_go", "last_card", "out", "comeback", "tease"),
)
_RATE = 48_000
_BUFFER = 1024
_CHANNELS = 24
#: The music's file and how long it fades in, at ease and when it is tight.
_MUSIC = {False: ("sounds/music.ogg", 1500), True: ("sounds/tight.ogg", 300)}
# Copies of a cue that start together would add up to one loud, clipped copy.
_SHORTEST_GAP = 0.025
_RETRY_SECONDS = 2.0
#: After a device has failed: the first, and the longest.
_PAUSES = (0.25, 16.0)

Steps = dict[int, list[pygame.mixer.Sound]]


class Audio:
    """A pack holds each cue as sounds/CUE/STEP_TAKE.ogg, and its music beside them."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._random = random.Random(1960)
        self._takes: Counter[str] = Counter()
        self._started: dict[str, float] = {}
        self._effects_volume = self._music_volume = 1.0
        self._minimised = self._closing = self._lost = self._music_playing = False
        self._probe: BaseProcess | None = None
        #: Which music is wanted, and which is loaded.
        self._tight = self._loaded_tight = False
        self._sounds: dict[str, Steps] = {}
        #: Guards the mixer, and tells its thread of a change.
        self._lock = threading.Condition()
        self._thread = threading.Thread(target=self._hold_mixer, name="audio", daemon=True)

    @property
    def ready(self) -> bool:
        return bool(self._sounds)

    def open(self) -> None:
        """Returns at once; cues are dropped until the sounds have loaded.

        It starts a process, so a script that calls it needs the usual `__main__` guard.
        """
        if self._thread.ident is None:
            self._thread.start()

    def play(self, name: str, step: int = 0) -> None:
        """A step that the cue lacks sounds as the nearest one that it has."""
        if name not in CUES:
            raise ValueError(f"There is no sound cue named {name!r}")
        # Moving on by one or two never repeats a take, given three or more.
        self._takes[name] += self._random.choice((1, 2))
        with self._lock:
            steps, now = self._sounds.get(name), time.monotonic()
            if not steps or not self._effects_volume or now - self._started.get(name, 0) < _SHORTEST_GAP:
                return
            self._started[name] = now
            takes = steps[min(steps, key=lambda known: abs(known - step))]
            sound = takes[self._takes[name] % len(takes)]
            sound.set_volume(self._effects_volume)
            sound.play()

    def tighten(self, tight: bool) -> None:
        """Changes to the music for the end of a round, or back."""
        if tight != self._tight:
            with self._lock:
                self._tight = tight
                self._lock.notify()

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Both volumes run from 0 to 1."""
        self._effects_volume = 0 if muted else pygame.math.clamp(effects, 0, 1)
        self._music_volume = 0 if muted else pygame.math.clamp(music, 0, 1)
        self._apply_settings()

    def set_background(self, minimised: bool) -> None:
        """A minimised game gives the device up, since even a paused one is fed silence."""
        with self._lock:
            self._minimised = minimised
            self._stir()

    def lose_device(self) -> None:
        """It has been unplugged, so another is waited for."""
        with self._lock:
            self._lost = self.ready
            self._lock.notify()

    def close(self) -> None:
        """Call it before pygame.quit()."""
        with self._lock:
            self._closing = True
            self._stir()
        if self._thread.is_alive():
            self._thread.join()

    @property
    def _wanted(self) -> bool:
        return not (self._closing or self._minimised)

    def _stir(self) -> None:
        if self._probe and not self._wanted:
            self._probe.kill()
        self._lock.notify()

    def _apply_settings(self) -> None:
        with self._lock:
            if not self.ready:
                return
            pygame.mixer.music.set_volume(self._music_volume)
            wanted = self._music_volume > 0
            if not self._effects_volume:
                pygame.mixer.stop()
            if wanted == self._music_playing:
                return
            # Pausing takes SDL's lock with the GIL held, and an effect that ends takes them the other
            # way round. Stopping the effects first rules out that deadlock.
            pygame.mixer.stop()
            (pygame.mixer.music.unpause if wanted else pygame.mixer.music.pause)()
            self._music_playing = wanted
            self._lock.notify()

    def _hold_mixer(self) -> None:
        """Lives as long as the mixer, because Windows ties a device to the thread that opened it."""
        pause = _PAUSES[0]
        while self._await_foreground():
            with suppress(pygame.error, OSError):
                if self._await_device():
                    self._load()
                    self._follow_mood()
            with self._lock:
                self._sounds, self._music_playing, self._lost = {}, False, False
            pygame.mixer.quit()
            with self._lock:
                # What has failed is tried again ever more seldom, in case it always will.
                if not self._lock.wait_for(lambda: not self._wanted, pause):
                    pause = min(2 * pause, _PAUSES[1])

    def _follow_mood(self) -> None:
        """Until the device is given up. Paused music stays as it is, since starting any would unpause it."""
        with self._lock:
            while self._wanted and not self._lost:
                if self._music_playing and self._tight != self._loaded_tight:
                    self._start_music()
                else:
                    self._lock.wait()

    def _start_music(self) -> None:
        self._loaded_tight = self._tight
        file, fade = _MUSIC[self._loaded_tight]
        pygame.mixer.music.load(self._pack.file(file))
        pygame.mixer.music.play(loops=-1, fade_ms=fade)

    def _await_foreground(self) -> bool:
        """Returns False if the game closes first."""
        with self._lock:
            self._lock.wait_for(lambda: self._closing or not self._minimised)
            return not self._closing

    def _await_device(self) -> bool:
        """Opening the mixer holds the GIL, for seconds if the device hangs, so a process tries it first."""
        probe = spawn("elevens-audio-probe", _try_device, _RETRY_SECONDS)
        with self._lock:
            self._probe = probe
            self._stir()
        probe.join()
        with self._lock:
            self._probe = None
            return probe.exitcode == 0 and self._wanted

    def _load(self) -> None:
        _open_mixer()
        pygame.mixer.set_num_channels(_CHANNELS)
        sounds = {cue: _load_cue(self._pack, cue) for cue in CUES}
        self._start_music()
        pygame.mixer.music.pause()
        self._sounds = sounds
        self._apply_settings()


def _open_mixer() -> None:
    # A fixed format keeps the loaded sounds small on a 192 kHz or surround device.
    pygame.mixer.init(_RATE, size=-16, channels=2, buffer=_BUFFER, allowedchanges=0)


def _try_device(interval: float) -> None:
    """Until one opens: SDL announces a new device only to those who have one open already."""
    # ALSA reports a missing card in a dozen lines, and SDL would swallow the signal to quit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    game = multiprocessing.parent_process()
    while game and game.is_alive():
        try:
            _open_mixer()
        except pygame.error:
            game.join(interval)
        else:
            pygame.mixer.quit()
            return


def _load_cue(pack: Pack, cue: str) -> Steps:
    # On a USB stick, macOS puts a hidden `._` file beside each of ours.
    found = (sorted(folder.glob(f"sounds/{cue}/[!.]*.ogg")) for folder in pack.folders)
    files: list[Path] = next(filter(None, found), [])
    steps: Steps = {}
    for file in files:
        steps.setdefault(int(file.stem.partition("_")[0]), []).append(pygame.mixer.Sound(file))
    return steps
