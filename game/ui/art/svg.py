"""Draws a flattened SVG."""

import io
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

import pygame

Size = tuple[int, int]

_QUICK_PIXELS = 48 * 48
_DEADLINE: ContextVar[float | None] = ContextVar("deadline", default=None)
_PRESS = ThreadPoolExecutor(1, "pictures")


class NotYet(Exception):
    """A picture has been put off to a later frame."""


def rasterise(svg: str, size: Size) -> pygame.Surface:
    """The view box stretched over exactly this many pixels."""
    sized = svg.replace("<svg", f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"', 1)
    deadline = _DEADLINE.get()
    if deadline is None or size[0] * size[1] <= _QUICK_PIXELS:
        return _load(sized).convert_alpha()
    try:
        return _begun(sized).result(max(0, deadline - time.perf_counter())).convert_alpha()
    except TimeoutError:
        raise NotYet from None


@contextmanager
def waiting_until(deadline: float) -> Iterator[None]:
    """Within it, a large picture is drawn on another core, and `rasterise` raises NotYet if it is late."""
    token = _DEADLINE.set(deadline)
    try:
        yield
    finally:
        _DEADLINE.reset(token)


# One surface may be made of several pictures, and is begun anew each time one of them is not ready.
@lru_cache(maxsize=8)
def _begun(svg: str) -> "Future[pygame.Surface]":
    return _PRESS.submit(_load, svg)


def forget_finished() -> None:
    _begun.cache_clear()


def _load(svg: str) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
