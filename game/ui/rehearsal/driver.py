"""Works the real app as a person would, through SDL's event queue, with time stepped by hand.

The self-test, the tests, the contact sheet and the benchmarks all use it.
"""

import time
from collections.abc import Callable
from typing import TypeVar

import pygame

from game.ui.app import FRAME, App
from game.ui.drawing.box import Point
from game.ui.input.actions import DIRECTIONS, Action, buttons_of, keys_of
from game.ui.input.focus import Control, Focus
from game.ui.scene import Scene

S = TypeVar("S", bound=Scene)

_PATIENCE_SECONDS = 120
_DISK_POLL = 0.0005
_DRAG_STEPS = 4


class Stuck(Exception):
    """What was waited for, or looked for, is not there."""


class Driver:
    def __init__(self, app: App, dt: float = FRAME) -> None:
        self.app = app
        self.dt = dt
        #: Called after every frame.
        self.watch: Callable[[], object] = lambda: None
        self.awake = True

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            # Stepped time must not run on while the real disk catches up.
            while self.app.home.matches.behind:
                time.sleep(_DISK_POLL)
            self.awake = self.app.frame(pygame.event.get(), self.dt)
            self.app.hosting.serve_all()
            self.watch()

    def wait(self, seconds: float) -> None:
        self.step(round(seconds / self.dt))

    def until(self, condition: Callable[[], object], seconds: float = _PATIENCE_SECONDS) -> None:
        for _ in range(round(seconds / self.dt)):
            if condition():
                return
            self.step()
        raise Stuck(f"waited {seconds} s in vain at {type(self.app.stack.top).__name__}")

    def settle(self) -> None:
        """Until the app would go to sleep."""
        self.step()
        self.until(lambda: not self.awake)

    def scene(self, kind: type[S]) -> S:
        top = self.app.stack.top
        if not isinstance(top, kind):
            raise Stuck(f"{type(top).__name__} is on top, not {kind.__name__}")
        return top

    @property
    def controls(self) -> dict[str, Control]:
        return self.app.stack.top.focus.controls

    def control(self, name: str) -> Control:
        self.until(lambda: self.app.stack.printed)
        if name not in self.controls:
            raise Stuck(f"no control {name} among {', '.join(self.controls)}")
        return self.controls[name]

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    # The mouse

    def _point(self, target: str | Point) -> Point:
        return self.control(target).box.centre if isinstance(target, str) else target

    def _position(self, target: str | Point) -> tuple[int, int]:
        x, y = self._point(target)
        points = self.app.canvas.scale * self.app.window.native.size[0] / self.app.canvas.pixels[0]
        return round(x * points), round(y * points)

    def hover(self, target: str | Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._position(target), rel=(0, 0), buttons=(0, 0, 0))
        self.step()

    def mouse(self, target: str | Point, down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP,
            pos=self._position(target),
            button=button,
        )
        self.step()

    def click(self, target: str | Point, button: int = pygame.BUTTON_LEFT) -> None:
        at = self._point(target)
        self.hover(at)
        self.mouse(at, True, button)
        self.mouse(at, False, button)

    def drag(self, source: str | Point, target: str | Point, release: bool = True) -> None:
        start, end = self._point(source), self._point(target)
        self.hover(start)
        self.mouse(start, True)
        for step in range(1, _DRAG_STEPS + 1):
            x, y = pygame.Vector2(start).lerp(end, step / _DRAG_STEPS)
            self.hover((x, y))
        if release:
            self.mouse(end, False)

    # Keys and pads

    def key(self, name: str, down: bool, text: str = "") -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, key=pygame.key.key_code(name), mod=0, unicode=text, scancode=0)
        if down and text:
            self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def hold(self, action: Action, down: bool, pad: int | None = None) -> None:
        if pad is None:
            self.key(keys_of(self.app.settings)[action], down)
        else:
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.post(kind, instance_id=pad, button=buttons_of(self.app.settings)[action])
            self.step()

    def press(self, action: Action, pad: int | None = None) -> None:
        self.hold(action, True, pad)
        self.hold(action, False, pad)

    def type(self, text: str) -> None:
        for letter in text:
            name = letter.lower() if letter.isascii() and letter.isalpha() else "space"
            self.key(name, True, letter)
            self.key(name, False)

    def reach(self, name: str, pad: int | None = None) -> None:
        """Moves the focus to a control with the four directions alone."""
        self.control(name)
        focus = self.app.stack.top.focus
        if not self.app.form.shows_focus or focus.name is None:
            self.press(Action.DOWN, pad)
        for _ in range(len(self.controls)):
            if focus.name == name:
                return
            self.press(_first_step(focus, name), pad)
        raise Stuck(f"the focus never came to {name}")

    def choose(self, name: str, pad: int | None = None) -> None:
        self.reach(name, pad)
        self.press(Action.CONFIRM, pad)


def _first_step(focus: Focus, goal: str) -> Action:
    """Of the shortest way there."""
    probe = Focus()
    probe.controls, probe.by_ear, probe.is_grid = focus.controls, focus.by_ear, focus.is_grid
    first: dict[str | None, Action | None] = {focus.name: None}
    frontier = [focus.name]
    for name in frontier:
        for action in DIRECTIONS:
            probe.name = name
            if probe.control and probe.control.adjust and action in (Action.LEFT, Action.RIGHT):
                continue
            probe.move(action)
            if probe.name not in first:
                first[probe.name] = first[name] or action
                frontier.append(probe.name)
    if step := first.get(goal):
        return step
    raise Stuck(f"{goal} cannot be reached from {focus.name}")
