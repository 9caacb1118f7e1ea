"""Six phones at the real loop: one is a page in Chromium, and five only speak its protocol."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import psutil
import pygame

from game.ai.catalogue import INSTANT_BOT, choose
from game.ai.worker import Worker
from game.match.record import Record
from game.match.seats import Seat
from game.play.requests import Play
from game.rules.errors import BadInput
from game.rules.game import DRAW, Move, View
from game.rules.options import Options
from game.ui.app import App
from game.ui.benchmark.footprint import percent_of_a_core
from game.ui.benchmark.frames import Timing
from game.ui.rehearsal.phone_player import PhonePlayer, chromium
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.table import TableScene
from game.web import asks
from game.web.party import Party
from game.web.trial import TrialPhone

TABLES: dict[str, Options] = {"elfer": {}, "vri": {"decks": "blue+yellow"}}
_SEATS = 6
_PAUSE = 0.2
_GLANCE = 0.02
_SETTLING_SECONDS = 5
#: A hand that has grown to this stops drawing for the sake of it.
_FULL_HAND = 12
_NOTE_TAPS = """addEventListener("pointerup", (event) => {
  window.tapped = (performance.timeOrigin + event.timeStamp) / 1000;
}, true)"""
_HAND_SHOWN = """() => document.querySelector("[data-card]") && document.fonts.status === "loaded"
  && [...document.images].every((image) => image.complete) && performance.now() / 1000"""
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


class Figures(NamedTuple):
    taps: Timing
    frames: Timing
    load_bytes: int
    load_seconds: float
    idle_percent: float


class _WatchedApp:
    """Times the frames, and notes when each move of a round has been in one."""

    def __init__(self, app: App) -> None:
        self.seconds: list[float] = []
        self.shown: dict[int, float] = {}
        self._app, self._frame = app, app.frame
        app.frame = self._timed  # type: ignore[method-assign,assignment]

    def _timed(self, events: list[pygame.Event], dt: float) -> bool:
        start = time.perf_counter()
        awake = self._frame(events, dt)
        self.seconds.append(time.perf_counter() - start)
        for scene in self._app.stack.scenes:
            if isinstance(scene, TableScene):
                for number in range(len(scene.client.view.history)):
                    self.shown.setdefault(number, time.time())
        return awake


def measure(size: tuple[int, int], game: str, taps: int) -> Figures:
    with rehearsal(size, worker=Worker(), music_volume=0) as driver, ThreadPoolExecutor(1) as players:
        app = driver.app
        party, watch = app.navigator.open_party(), _WatchedApp(app)
        table = Record(game, (Seat(""),) * _SEATS, {"rounds": 5, **TABLES[game]}, deal_number=1)
        app.navigator.start_match(table, range(_SEATS))
        figures = players.submit(_play, party, watch, taps)
        figures.add_done_callback(lambda _done: app.navigator.quit())
        app.run()
    return figures.result()


def _play(party: Party, watch: _WatchedApp, taps: int) -> Figures:
    port, code = party.address.port, party.room.door.code
    with chromium() as browser:
        player = PhonePlayer(browser, scale=2)
        player.page.context.add_init_script(_NOTE_TAPS)
        player.join(port, code, "Chromium")
        others = [TrialPhone(port, code, f"Phone {number}") for number in range(1, _SEATS)]
        for phone in others:
            threading.Thread(target=_follow, args=(phone,), daemon=True).start()
        time.sleep(_SETTLING_SECONDS)
        player.devtools.send("Network.clearBrowserCache")
        player.page.reload(wait_until="commit")
        load_seconds = player.page.wait_for_function(_HAND_SHOWN).json_value()
        time.sleep(1)
        load_bytes, idle = player.page.evaluate(_BYTES), _idle_percent()
        watch.seconds.clear()
        delays: list[float] = []
        while len(delays) < taps:
            delays += _next_move(party, watch, player, others)
        return Figures(Timing.of(delays), Timing.of(watch.seconds[:]), load_bytes, load_seconds, idle)


def _follow(phone: TrialPhone) -> None:
    with suppress(BadInput):
        while True:
            phone.load_pictures(phone.await_page())


def _idle_percent() -> float:
    """Of the game's processes. The five phones are threads in one of them, and count too."""
    own = psutil.Process()
    return percent_of_a_core([own, *(child for child in own.children() if child.exe() == own.exe())])


def _next_move(
    party: Party, watch: _WatchedApp, player: PhonePlayer, others: list[TrialPhone]
) -> list[float]:
    """Returns its delay, if it was the page's."""
    time.sleep(_PAUSE)
    assert party.table is not None
    seats = party.table.seats
    turn = seats[0].latest.view.turn
    if turn is None:
        player.tap('[data-button="ready"]')
        for phone in others:
            phone.send(asks.Ready(True))
        _until(lambda: party.table is not None and party.table.seats[0].latest.view.turn is not None)
        time.sleep(_SETTLING_SECONDS)
        watch.shown.clear()
        return []
    update = seats[turn].latest
    view, number = update.view, len(update.view.history)
    if update.forced or view.turn != turn:
        return []
    if turn:
        others[turn - 1].send(asks.Act(seats[turn].at, Play(turn, (choose(INSTANT_BOT, view, 0),))))
    else:
        player.page.wait_for_selector(f'[data-at^="{number}."]')
        player.tap(player.prepare(view, _busy_move(view)))
    _until(lambda: number in watch.shown)
    return [] if turn else [watch.shown[number] - player.page.evaluate("tapped")]


def _busy_move(view: View) -> Move:
    """Draws where it may, since that gives more taps to time."""
    return DRAW if DRAW in view.legal and len(view.hand) < _FULL_HAND else choose(INSTANT_BOT, view, 0)


def _until(condition: Callable[[], bool]) -> None:
    end = time.monotonic() + 60
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError("the table has come to a stop")
        time.sleep(_GLANCE)
