"""What the server puts up with. Each lies far above real use; past it comes a quick refusal."""

PHONES = 64
#: Under macOS a program may have 256 files open, and the saves need some.
CONNECTIONS = 200
CONNECTIONS_PER_ADDRESS = 120
MESSAGE_BYTES = 2048
#: For each phone: so many requests at once, and then so many a second.
BURST = 300
RATE = 40.0
#: For each address.
WRONG_CODES = 6
SECONDS_PER_WRONG_CODE = 10.0
#: For a request to arrive whole, and between two on one connection.
PATIENCE = 10.0
#: A phone that waits for news is answered after so long, news or not.
HEARTBEAT = 5.0
#: A phone that has not asked again by then is away.
ABSENCE = 3.0


class Allowance:
    """So many at once, and more as time passes."""

    def __init__(self, most: int, per_second: float) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._at = float(most), 0.0

    def remains(self, now: float) -> bool:
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._per_second), now
        return self._left >= 1

    def spend(self, now: float) -> bool:
        """Returns whether there was one to spend."""
        remains = self.remains(now)
        self._left -= remains
        return remains
