"""How the players' faces react, and what they blurt out."""

import math
from dataclasses import dataclass

from game.ui.drawing.box import Point

_REACTION_SECONDS = 1.8
#: Time for a child to read a line. Play goes on meanwhile.
_REMARK_SECONDS = 4.0
#: A face hops or shakes for so long, and by so many design units.
_STIR_SECONDS, _HOP, _SHAKE = 0.5, 9, 4


@dataclass
class _Reaction:
    mood: str
    words: str
    age: float = 0
    #: A character's own line, which is longer than a cry and stays longer.
    is_remark: bool = False

    @property
    def seconds(self) -> float:
        return _REMARK_SECONDS if self.is_remark else _REACTION_SECONDS

    @property
    def stir(self) -> Point:
        """How far the face is from its place: a glad one hops, and any other shakes."""
        left = max(0, 1 - self.age / _STIR_SECONDS)
        if self.mood == "happy":
            return 0, -_HOP * left * abs(math.sin(2 * math.pi * left))
        return _SHAKE * left * math.sin(6 * math.pi * left), 0


class Reactions:
    """They answer public events only, so a face never gives a hand away."""

    def __init__(self) -> None:
        self.by_seat: dict[int, _Reaction] = {}

    def add(self, seat: int, mood: str, words: str = "") -> None:
        """A new face does not cut short what the seat is saying, and no cry cuts short a remark."""
        last = self.by_seat.get(seat)
        if last and last.is_remark:
            return
        if not words and last and last.words and last.age < _STIR_SECONDS:
            last.mood = mood
        else:
            self.by_seat[seat] = _Reaction(mood, words)

    def say(self, seat: int, mood: str, words: str) -> None:
        """A remark. They speak one at a time."""
        self.end_remark()
        self.by_seat[seat] = _Reaction(mood, words, is_remark=True)

    def end_remark(self, seat: int | None = None) -> None:
        """That seat's, or anyone's."""
        for speaker, reaction in list(self.by_seat.items()):
            if reaction.is_remark and seat in (speaker, None):
                del self.by_seat[speaker]

    def update(self, dt: float) -> bool:
        for reaction in self.by_seat.values():
            reaction.age += dt
        self.by_seat = {seat: one for seat, one in self.by_seat.items() if one.age < one.seconds}
        return bool(self.by_seat)
