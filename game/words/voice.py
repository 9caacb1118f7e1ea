"""How a client speaks of the players."""

from typing import NamedTuple

from game.match.seats import LONGEST_NAME
from game.words.text import Inline, Text, rich


class Voice(NamedTuple):
    names: tuple[str, ...]
    #: The one person at the table. With several there is none, and everyone goes by name.
    you: int | None

    def name(self, seat: int) -> str:
        name = self.names[seat]
        return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"

    def say(self, seat: int, to_you: str, by_name: str, **fields: Text | Inline | int) -> Text:
        return rich(to_you if seat == self.you else by_name, name=self.name(seat), **fields)
