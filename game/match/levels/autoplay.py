"""A level played through with a bot in the player's seat."""

from collections.abc import Callable

from game.ai.catalogue import choose
from game.match.levels.judging import Status, judge
from game.match.levels.level import PLAYER, Level
from game.match.record import Record
from game.match.session import Session
from game.rules.game import CALL, Move, View


def play_out(level: Level, record: Record, player: Callable[[View, int], Move], seed: int) -> Record:
    """Goes on until the level is won or lost. Nobody forgets a call, and no search is cut short."""
    session = Session.resume(record)
    while session.winners is None:
        if level.is_puzzle and judge(level, session.record).status is not Status.RUNNING:
            break
        if session.turn is None:
            session.deal()
            continue
        view = session.view(session.turn)
        if view.exposed is not None:
            session.play(CALL)
        elif view.seat == PLAYER:
            session.play(player(view, seed))
        else:
            session.play(level.scripted(view) or choose(session.seats[session.turn].control, view, seed))
    return session.record
