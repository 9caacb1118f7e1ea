"""An app that repeats exactly: its own data folder, a seed, and a computer that answers at once."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.ai.worker import Job, Worker
from game.storage.home import Home
from game.ui import memory
from game.ui.app import FRAME, App
from game.ui.rehearsal.driver import Driver

T = TypeVar("T")


class InlineWorker(Worker):
    def start(self) -> None:
        pass

    def submit(self, work: Callable[[], T]) -> Job[T]:
        return Job(work, done=True, result=work())


@contextmanager
def rehearsal(
    size: tuple[int, int],
    dt: float = FRAME,
    worker: Worker | None = None,
    folder: Path | None = None,
    **settings: Any,
) -> Iterator[Driver]:
    """Yields a driver at the title screen. The player's own data is never touched."""
    memory.exempt_modules()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Home(folder or Path(scratch))
        home.change_settings(**{"language": "en"} | settings)
        app = App(home, worker or InlineWorker(), size)
        app.chance.seed(0)
        app.navigator.open_folder = lambda folder, failed: None
        try:
            app.navigator.to_title()
            _drain_events()
            driver = Driver(app, dt)
            driver.step()
            yield driver
        finally:
            app.close()
            _drain_events()


def _drain_events() -> None:
    # Not `pygame.event.clear`: it leaks each event's fields, and a button's event would keep its whole app.
    pygame.event.get()
