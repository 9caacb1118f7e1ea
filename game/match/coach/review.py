"""After a round: the pairs that each seat found, and those that it missed."""

from dataclasses import replace
from typing import NamedTuple

from game.match.coach.turn import WITHIN_TURN
from game.match.coach.working import Working, as_printed, rules_of
from game.match.record import Record
from game.match.session import Session
from game.rules.game import Move
from game.rules.vri.pairs import Equation
from game.rules.vri.state import Play, VriView


class Pair(NamedTuple):
    cards: Equation
    #: The same, as the three cards print it.
    printed: Working


class Moment(NamedTuple):
    #: The move that ended the turn, counted from 1 in its round.
    number: int
    #: The pair that was laid, or every pair that could have been.
    pairs: tuple[Pair, ...]


class SeatReview(NamedTuple):
    found: tuple[Moment, ...]
    #: Turns that ended without a pair although the hand held one.
    missed: tuple[Moment, ...]


def review_round(record: Record, index: int = -1) -> tuple[SeatReview, ...]:
    """By seat, for `record.rounds[index]`. It shows cards that were hidden, so the round should be over."""
    played = record.rounds[index]
    session = Session(record)
    found: list[list[Moment]] = [[] for _ in record.seats]
    missed: list[list[Moment]] = [[] for _ in record.seats]
    # The session pauses at the deal and after each move, and so before each move.
    pauses = session.retrace(replace(record, rounds=(played,)))
    for (number, move), _ in zip(enumerate(played.moves, 1), pauses, strict=False):
        if move in WITHIN_TURN or session.turn is None:
            continue
        view = session.view(session.turn)
        assert isinstance(view, VriView)
        if laid := _pairs(view, (move,) if move in view.legal else ()):
            found[session.turn].append(Moment(number, laid))
        elif held := _pairs(view, view.legal):
            missed[session.turn].append(Moment(number, held))
    return tuple(SeatReview(tuple(hits), tuple(misses)) for hits, misses in zip(found, missed, strict=True))


def _pairs(view: VriView, moves: tuple[Move, ...]) -> tuple[Pair, ...]:
    """Each pair once, although either of its cards may lie on top."""
    rules = rules_of(view)
    plays = (Play.parse(move).cards for move in moves)
    pairs = {frozenset(cards): cards for cards in plays if len(cards) == 2}
    equations = (rules.equation(first, second, view.table[-1]) for first, second in pairs.values())
    return tuple(Pair(equation, as_printed(rules, equation)) for equation in equations if equation)
