"""Counts through the history beside the window, since that takes longer with every match played."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from game.storage.matches.saves import Matches
from game.storage.matches.summary import Summary

T = TypeVar("T")

_READER = ThreadPoolExecutor(1, "past")


def count_earlier(matches: Matches, match_id: str | None, count: Callable[[list[Summary]], T]) -> Future[T]:
    """`count` gets the finished matches but this one, the newest first."""
    return _READER.submit(lambda: count([match for match in matches.finished() if match.id != match_id]))
