"""The first and the last word of a match, which go by a character's history with the player."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.match.talk.occasions import LINES, Occasion, Remark

_STREAK, _LONG_STREAK = 2, 3


class Acquaintance(NamedTuple):
    seat: int
    character: str
    #: The matches that they have played with these people, in either game.
    meetings: int
    #: Against one person in this game, the oldest first: 1 where the person came out ahead, and -1 behind.
    leads: Sequence[int] = ()

    @property
    def streak(self) -> int:
        """Above 0 for the person, and below for the character."""
        return sum(takewhile(lambda lead: lead == self.leads[-1], reversed(self.leads)))

    def says(self, occasion: Occasion, turn: int) -> Remark:
        """The lines take turns, so that the next match has another."""
        return Remark(self.seat, self.character, occasion, turn % LINES[occasion])


def greeting(cast: Sequence[Acquaintance], matches_played: int) -> Remark | None:
    """A stranger says hello. Otherwise the characters take turns, and old friends often just play."""
    if stranger := next((one for one in cast if not one.meetings), None):
        return stranger.says(Occasion.MEET, 0)
    one = cast[matches_played % len(cast)]
    if one.streak in (_LONG_STREAK, 2 * _LONG_STREAK):
        return one.says(Occasion.HAUNTED, 0)
    if one.streak < 0 and one.streak % _STREAK == 0:
        return one.says(Occasion.AHEAD, one.leads.count(-1) // _STREAK)
    if one.streak == 1 and one.meetings % 2:
        return one.says(Occasion.SORE, one.meetings // 2)
    return one.says(Occasion.GREET, one.meetings // 2) if one.meetings % 2 else None


def farewell(cast: Sequence[Acquaintance], winners: Sequence[int], people: Sequence[int]) -> Remark | None:
    """From the character who won, or from the one who has waited longest to lose. A shared win has none."""
    if len(winners) > 1:
        return None
    if winner := next((one for one in cast if one.seat in winners), None):
        if winner.streak >= _STREAK:
            return winner.says(Occasion.REVENGE, 0)
        return winner.says(Occasion.WON, winner.leads.count(-1) if winner.leads else winner.meetings)
    if winners[0] not in people:
        return None
    one = min(cast, key=lambda one: one.streak)
    if one.streak <= -_STREAK:
        return one.says(Occasion.AT_LAST, 0)
    one = cast[sum(one.meetings for one in cast) // len(cast) % len(cast)]
    return one.says(Occasion.LOST, one.leads.count(1) if one.leads else one.meetings)
