"""The time of every frame through five busy scenes, while the computer thinks."""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import pygame

from game.ai.catalogue import BOTS, choose
from game.ai.worker import Job, Worker
from game.match.record import Record
from game.match.session import Session
from game.rules.game import Move
from game.rules.vri.state import Play
from game.ui.app import FRAME, App
from game.ui.drawing.compositor import Blit, Compositor, paint
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.moments import MOMENTS, begin
from game.ui.rehearsal.screens.table import SOLO, played_until, run_end, sit
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.results import ResultsScene
from game.ui.table.picker import control_name

_DRAG_FRAMES = 300
_FLICKS = 3
_MOMENT_SECONDS = 1
_START_SECONDS = 2


class Timing(NamedTuple):
    frames: int
    median: float
    p99: float

    @classmethod
    def of(cls, seconds: list[float]) -> "Timing":
        ordered = sorted(seconds)
        return cls(len(ordered), statistics.median(ordered) * 1000, ordered[int(len(ordered) * 0.99)] * 1000)


class _FullRedraw(Compositor):
    def present(self, target: pygame.Surface, blits: list[Blit]) -> list[pygame.Rect]:
        changed, self._shown = blits != self._shown, blits
        paint(target, blits)
        return [target.get_rect()] if changed else []


class _Stopwatch(Driver):
    """Keeps to 60 frames a second and the worker busy, and times the frames while it is `running`."""

    def __init__(self, app: App, plain: bool) -> None:
        super().__init__(app)
        self.running = False
        self.seconds: list[float] = []
        if plain:
            app.picture.compositor = _FullRedraw()
        busy = Session.resume(played_until("elfer", SOLO, lambda view: len(view.legal) > 3)).view(0)
        self._puzzle = partial(choose, BOTS[-1], busy, 0)
        self._job: Job[Move] | None = None

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            if self._job is None or self._job.done:
                self._job = self.app.worker.submit(self._puzzle)
            start = time.perf_counter()
            super().step()
            taken = time.perf_counter() - start
            if self.running:
                self.seconds.append(taken)
                time.sleep(max(0, FRAME - taken))


def _sit_out_the_start(watch: _Stopwatch) -> None:
    """The sounds and the worker load behind the title screen. Each scene has an app of its own."""
    for _ in range(round(_START_SECONDS / FRAME)):
        watch.step()
        time.sleep(FRAME)


def _deal(watch: _Stopwatch) -> None:
    watch.app.navigator.start_match(Record("elfer", SOLO, deal_number=1))
    watch.running = True
    stage = Player(watch).client.stage
    watch.until(lambda: not stage.dealing)


def _drag(watch: _Stopwatch) -> None:
    player = sit(watch, played_until("elfer", SOLO, lambda view: len(view.table) > 30 and run_end(view)))
    watch.settle()
    card, window = control_name(run_end(player.client.view)), watch.app.canvas.box
    watch.running = True
    watch.drag(card, window.centre, release=False)
    for frame in range(_DRAG_FRAMES):
        watch.hover(window.at(0.5 + 0.38 * math.sin(frame / 23), 0.5 + 0.3 * math.sin(frame / 14)))


def _wheel(watch: _Stopwatch) -> None:
    player = sit(watch, played_until("vri", SOLO, lambda view: view.history and ">" in "".join(view.legal)))
    player.lay(next(Play.parse(move).cards[0] for move in player.client.view.legal if ">" in move))
    watch.settle()
    wheel = watch.control("wheel").box
    watch.running = True
    for _ in range(_FLICKS):
        watch.drag(wheel.at(0.15, 0.3), wheel.at(0.85, 0.3))
        watch.settle()


def _moments(watch: _Stopwatch) -> None:
    for moment in MOMENTS:
        begin(moment, watch)
        watch.running = True
        watch.wait(_MOMENT_SECONDS)
        watch.running = False


def _cascade(watch: _Stopwatch) -> None:
    won = played_until(
        "elfer", SOLO, lambda view: view.turn is None and not view.hand and len(view.results) == 1
    )
    watch.app.navigator.start_match(won)
    watch.running = True
    watch.until(lambda: isinstance(watch.app.stack.top, ResultsScene))
    del watch.seconds[:-1]  # The frame that opens the results is the first to count.
    watch.settle()


SCENES: dict[str, Callable[[_Stopwatch], None]] = {
    "deal": _deal,
    "drag": _drag,
    "wheel": _wheel,
    "moments": _moments,
    "cascade": _cascade,
}


def measure(size: tuple[int, int], scenes: Iterable[str], plain: bool) -> dict[str, Timing]:
    """`plain` repaints the whole window in every frame. Each scene begins with empty caches."""
    seconds = {}
    for scene in scenes:
        with rehearsal(size, worker=Worker()) as driver:
            if driver.app.canvas.pixels != size:
                raise SystemExit(f"the screen is too small for a window of {size[0]}x{size[1]}")
            driver.app.start()
            watch = _Stopwatch(driver.app, plain)
            _sit_out_the_start(watch)
            SCENES[scene](watch)
            seconds[scene] = watch.seconds
    if len(seconds) > 1:
        seconds["all"] = [one for scene in list(seconds.values()) for one in scene]
    return {scene: Timing.of(taken) for scene, taken in seconds.items()}
