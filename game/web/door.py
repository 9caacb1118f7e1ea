"""Who gets in: the code on the screen earns a token, and a token names a line."""

import hashlib
import secrets
from collections import defaultdict
from enum import Enum, auto

from game.web import limits
from game.web.limits import Allowance
from game.web.line import Line

#: With no vowels it spells no word, and none of these looks like another or like a digit.
CODE_LETTERS = "CDFHJKLMNPRSTVWXZ"
CODE_LENGTH = 5


class Refusal(Enum):
    WRONG_CODE = auto()
    THROTTLED = auto()
    FULL = auto()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _key_of(token: str) -> str:
    """Only this is stored, so that the data folder lets nobody in."""
    return hashlib.sha256(ascii(token).encode()).hexdigest()


class Door:
    def __init__(self, code: str) -> None:
        self.code = code
        #: By key.
        self.lines: dict[str, Line] = {}
        self._guesses: dict[str, Allowance] = defaultdict(
            lambda: Allowance(limits.WRONG_CODES, 1 / limits.SECONDS_PER_WRONG_CODE)
        )

    def check(self, code: str, address: str, now: float) -> Refusal | None:
        """One who has guessed too often is not told whether this code is right."""
        guesses = self._guesses[address]
        if not guesses.remains(now):
            return Refusal.THROTTLED
        if not secrets.compare_digest(_key_of(code.strip().upper()), _key_of(self.code)):
            guesses.spend(now)
            return Refusal.WRONG_CODE
        return Refusal.FULL if len(self.lines) >= limits.PHONES else None

    def admit(self) -> tuple[str, Line]:
        token = secrets.token_urlsafe(24)
        return token, self.expect(_key_of(token))

    def expect(self, key: str) -> Line:
        self.lines[key] = line = Line(key)
        return line

    def line_of(self, token: str) -> Line | None:
        return self.lines.get(_key_of(token))

    def shut_out(self, line: Line) -> None:
        self.lines.pop(line.key, None)
        line.show(b"")
