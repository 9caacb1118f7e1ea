"""A level played through with a bot in the player's seat."""

from collections.abc import Callable

from game.ai.catalogue import choose
from game.match.batch_play import always_calling, play_through
from game.match.levels.judging import Status, judge
from game.match.levels.level import PLAYER, Level
from game.match.record import Record
from game.match.session import Session
from game.rules.game import Move, View


def play_out(level: Level, record: Record, player: Callable[[View, int], Move], seed: int) -> Record:
    """Goes on until the level is won or lost. Nobody forgets a call, and no search is cut short."""
    session = Session.resume(record)

    def move(view: View) -> Move:
        assert view.seat is not None
        if view.seat == PLAYER:
            return player(view, seed)
        return level.scripted(view) or choose(session.seats[view.seat].control, view, seed)

    def puzzle_is_decided() -> bool:
        return level.is_puzzle and judge(level, session.record).status is not Status.RUNNING

    play_through(session, always_calling(move), until=puzzle_is_decided)
    return session.record
