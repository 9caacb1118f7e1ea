"""Sends seeded random input to every screen: `python -m game.ui.rehearsal.monkey --inputs 200000`."""

import argparse
import os
import random
import statistics
import weakref
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar
from unittest.mock import patch

import psutil
import pygame

from game.ai.worker import Job
from game.match.session import Session
from game.rules.dice import Dice
from game.storage.deck_folders import DeckOrFolder, deck_entries
from game.ui import memory
from game.ui.app import App
from game.ui.drawing.box import Point
from game.ui.input.actions import Action, buttons_of, keys_of
from game.ui.rehearsal.driver import Driver, Stuck
from game.ui.rehearsal.screens import all_screens
from game.ui.rehearsal.studio import InlineWorker, rehearsal
from game.ui.scenes.setup import files
from game.ui.scenes.table import TableScene
from game.ui.window import SMALLEST

T = TypeVar("T")

#: Inputs at one screen before the monkey is carried to the next.
VISIT = 400
_STEP = 0.1
_SIZES = (SMALLEST, (1024, 768), (1400, 600))
_LETTERS = "aZ9 øë<{%\t\n😀яع李\u0301"
_ANSWERED = 0.1
_PATIENCE = 30
#: They lead to the same few menus from everywhere.
_WAYS_OUT = (Action.BACK, Action.MENU, Action.LIST_KEYS)
_VISITS_A_LINE = 25
#: In megabytes. The heap's fragments and the shared caches vary by a few.
_MOST_GROWTH = 10


class _FlakyWorker(InlineWorker):
    """Loses most jobs, as a dying process would. That also keeps a review from taking all the time."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._chance = random.Random(seed)
        #: The way to a screen needs every answer.
        self.sound = True

    def submit(self, work: Callable[[], T]) -> Job[T]:
        lost = not self.sound and self._chance.random() > _ANSWERED
        return Job(work, done=True) if lost else super().submit(work)


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self._driver = driver
        self._chance = random.Random(seed)
        self.scenes: Counter[str] = Counter()
        self._shunned: tuple[Action, ...] = ()
        self._tricks: dict[Callable[[], None], float] = {
            self._click: 34,
            self._drag: 12,
            self._half_click: 10,
            self._key: 22,
            self._pad: 14,
            self._type: 3,
            self._disturb: 3,
            self._wait: 2,
            self._resize: 0.15,
        }

    def romp(self, inputs: int) -> None:
        """Several inputs often share a frame, and most meet an animation. Ways out are shunned at first."""
        chance, driver = self._chance, self._driver
        tricks = chance.choices(list(self._tricks), list(self._tricks.values()), k=inputs)
        for number, trick in enumerate(tricks):
            self._shunned = _WAYS_OUT if number < inputs // 2 else ()
            self.scenes[type(driver.app.stack.top).__name__] += 1
            trick()
            if chance.random() < 0.5:
                driver.step()
        driver.step()

    def check(self) -> None:
        """Raises if a match is not legal, or if the app is in a state with no way on."""
        driver = self._driver
        for scene in driver.app.stack.scenes:
            if isinstance(scene, TableScene) and (match_id := scene.client.match_id):
                saved = driver.app.home.matches.load(match_id)
                if saved is None or Session.resume(saved).view(None).history != scene.client.view.history:
                    raise Stuck("the save differs from the match")
        driver.until(self._has_a_way_on, _PATIENCE)

    def _has_a_way_on(self) -> bool:
        driver, top = self._driver, self._driver.app.stack.top
        if not isinstance(top, TableScene):
            return driver.awake or any(control.enabled for control in driver.controls.values())
        client = top.client
        waits_for_person = client.may_lay or client.curtained is not None or top.decoration.narrates
        return waits_for_person or not client.people or client.view.turn in client.phones.seats

    def _somewhere(self) -> Point:
        chance = self._chance
        controls = [control for name, control in self._driver.controls.items() if name not in self._shunned]
        box = (
            chance.choice(controls).box if controls and chance.random() < 0.8 else self._driver.app.canvas.box
        )
        x, y = box.at(chance.random(), chance.random())
        return round(x * self._driver.app.canvas.scale), round(y * self._driver.app.canvas.scale)

    def _mouse(self, kind: int, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._driver.post(kind, pos=at, button=button, rel=(0, 0), buttons=(0, 0, 0))

    def _click(self) -> None:
        at = self._somewhere()
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(kind, at)

    def _drag(self) -> None:
        start, end = self._somewhere(), self._somewhere()
        self._mouse(pygame.MOUSEBUTTONDOWN, start)
        self._mouse(pygame.MOUSEMOTION, end)
        if self._chance.random() < 0.7:
            self._mouse(pygame.MOUSEBUTTONUP, end)

    def _half_click(self) -> None:
        kind = self._chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self._mouse(kind, self._somewhere(), self._chance.randint(1, 5))

    def _key(self) -> None:
        keys = [
            key
            for action, key in keys_of(self._driver.app.settings).items()
            if action not in (Action.FULLSCREEN, *self._shunned)
        ]
        key = pygame.key.key_code(self._chance.choice([*keys, "return", "return", "backspace", "q"]))
        shift = pygame.KMOD_LSHIFT if self._chance.random() < 0.2 else 0
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: 1 if self._chance.random() < 0.1 else 2]:
            self._driver.post(kind, key=key, mod=shift, unicode="", scancode=0)

    def _pad(self) -> None:
        chance, post = self._chance, self._driver.post
        pad, roll = chance.randrange(3), chance.random()
        if roll < 0.8:
            shunned = [buttons_of(self._driver.app.settings).get(action) for action in self._shunned]
            button = chance.choice([each for each in (0, 0, 0, *range(16)) if each not in shunned])
            post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
            post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
        elif roll < 0.95:
            post(
                pygame.CONTROLLERAXISMOTION,
                instance_id=pad,
                axis=chance.randrange(6),
                value=chance.randint(-32768, 32767),
            )
        else:
            post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)

    def _type(self) -> None:
        self._driver.post(pygame.TEXTINPUT, text=self._chance.choice(_LETTERS))

    def _disturb(self) -> None:
        for kind in self._chance.choice(
            (
                [pygame.WINDOWFOCUSLOST],
                [pygame.WINDOWFOCUSGAINED],
                [pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED],
            )
        ):
            self._driver.post(kind)

    def _wait(self) -> None:
        self._driver.wait(1)

    def _resize(self) -> None:
        self._driver.app.window.native.size = self._chance.choice(_SIZES)
        self._driver.step()


class Visit(NamedTuple):
    #: The inputs that each kind of scene was sent.
    scenes: Counter[str]
    #: The process's resident size once the visit's app has gone.
    megabytes: float


class Leak(Exception):
    """Memory that should have been given back."""


def tour(inputs: int, seed: int, visit: int = VISIT, first: int = 0) -> Iterator[Visit]:
    """Visits the screens in turn, each with a new app and data folder. Half the visits are spoken."""
    screens = Dice(seed).shuffled(all_screens().items())
    for number in range(first, inputs // visit):
        lap, place = divmod(number, len(screens))
        name, way = screens[place]
        try:
            scenes, app = _visit(way, visit, seed * inputs + number, spoken=(lap + place) % 2 == 0)
            yield Visit(scenes, _megabytes_without(app))
        except Exception as error:
            error.add_note(f"visit {number} of seed {seed}, at {name}")
            raise


def _visit(
    way: Callable[[Driver], object], inputs: int, seed: int, spoken: bool
) -> tuple[Counter[str], weakref.ref[App]]:
    worker = _FlakyWorker(seed)
    with (
        rehearsal(SMALLEST, _STEP, worker, speed=300) as driver,
        patch.object(files, "deck_entries", partial(_entries_within, driver.app.home.folder)),
    ):
        way(driver)
        worker.sound = False
        if spoken:
            driver.app.speaker.transcribe = _check_line
        monkey = Monkey(driver, seed)
        try:
            monkey.romp(inputs)
            monkey.check()
        except Exception as error:
            error.add_note(f"input {monkey.scenes.total()}")
            raise
        return monkey.scenes, weakref.ref(driver.app)


def _entries_within(home: Path, folder: Path) -> list[DeckOrFolder]:
    """The file chooser shows the monkey none of this computer's own files."""
    return deck_entries(folder) if folder.is_relative_to(home) else []


def _check_line(line: str) -> None:
    if not line.strip():
        raise Stuck("an empty line was spoken")


def _megabytes_without(app: weakref.ref[App]) -> float:
    memory.give_back()
    if app() is not None:
        raise Leak("something still holds the app after it has closed")
    return psutil.Process().memory_info().rss / 10**6


def check_growth(megabytes: Sequence[float]) -> float:
    """How far the last third of the readings lies above the middle third. The first fills the caches."""
    third = len(megabytes) // 3
    before, after = (statistics.median(part) for part in (megabytes[third:-third], megabytes[-third:]))
    if after - before > _MOST_GROWTH:
        raise Leak(f"the process grew from {before:.0f} to {after:.0f} MB")
    return after - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, metavar="VISIT", help="skip to the visit that failed")
    parser.add_argument("--visit", type=int, default=VISIT, metavar="INPUTS", help="at each screen")
    args = parser.parse_args()
    if args.visit < 1:
        parser.error("--visit must be at least 1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    scenes: Counter[str] = Counter()
    megabytes = []
    for visit in tour(args.inputs, args.seed, args.visit, args.first):
        scenes += visit.scenes
        megabytes.append(visit.megabytes)
        if len(megabytes) % _VISITS_A_LINE == 0:
            print(f"{scenes.total()} inputs, {visit.megabytes:.0f} MB", flush=True)
    print(*(f"{count:7} {scene}" for scene, count in scenes.most_common()), sep="\n")
    if len(megabytes) >= len(all_screens()):
        print(f"Memory from the middle third to the last: {check_growth(megabytes):+.1f} MB")
    else:
        print("Too few inputs to judge growth in memory: not every screen was visited.")


if __name__ == "__main__":
    main()
