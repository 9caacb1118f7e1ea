"""One phone, as the game's thread and the server's share it."""

import hashlib
import time
from collections.abc import Callable
from typing import NamedTuple

from game.web import limits
from game.web.limits import Allowance


class Shown(NamedTuple):
    content: bytes
    #: A phone says which it has. It depends on the content alone, and so holds across a restart.
    tag: str


class Line:
    """It holds only the newest page, so nothing piles up for a phone that is slow or gone."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.shown = Shown(b"", "")
        self.requests = Allowance(limits.BURST, limits.RATE)
        #: Each rouses a request that waits for news. A second tab has its own.
        self.waiters: list[Callable[[], object]] = []
        self.last_heard = time.monotonic() - limits.ABSENCE

    @property
    def present(self) -> bool:
        return bool(self.waiters) or time.monotonic() - self.last_heard < limits.ABSENCE

    def show(self, content: bytes) -> None:
        if content != self.shown.content:
            self.shown = Shown(content, hashlib.blake2s(content, digest_size=8).hexdigest())
            for rouse in tuple(self.waiters):
                rouse()
