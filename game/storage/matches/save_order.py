"""Which match was saved last, however the clock has been set meanwhile."""

import threading
import time


def order_at(nanoseconds: int) -> int:
    """For a record with no number of its own, from its file's time."""
    return nanoseconds // 1000


class SaveOrder:
    """Numbers the saves by the clock, but always above every number that it has seen."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._highest = 0

    def see(self, order: int) -> None:
        with self._guard:
            self._highest = max(self._highest, order)

    def next(self) -> int:
        with self._guard:
            self._highest = max(self._highest + 1, order_at(time.time_ns()))
            return self._highest
