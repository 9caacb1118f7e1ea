"""A level's matches with a stand-in for the player."""

from dataclasses import replace
from functools import partial

from game.ai.catalogue import choose
from game.match.levels.autoplay import play_out
from game.match.levels.habits import Habit, habitual_move
from game.match.levels.level import Level
from game.match.record import Record
from game.match.seats import Seat

#: Plays by fixed rules of thumb, so training the stronger bots does not move the yardstick.
REFERENCE = "casual"


def opening(level: Level, deal_number: int) -> Record:
    """The number is used only where the level leaves the deal free."""
    record = level.record(Seat("Player"))
    return replace(record, deal_number=deal_number) if record.deal_number is None else record


def trial(level: Level, seed: int, bot: str = REFERENCE) -> Record:
    return play_out(level, opening(level, seed), partial(choose, bot), seed)


def obvious_play(level: Level) -> Record:
    """The player lays as many cards as possible in every turn."""
    return play_out(level, opening(level, 0), lambda view, _: habitual_move(Habit.EAGER, view), 0)
