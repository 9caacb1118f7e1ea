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


class SeatReview(NamedTuple):
    #: In order of play.
    found: tuple[Pair, ...]
    #: Every pair that the hand held in a turn that ended without one.
    missed: tuple[Pair, ...]


def review_round(record: Record) -> tuple[SeatReview, ...]:
    """By seat, for the last round. It shows cards that were hidden, so the round should be over."""
    played = record.rounds[-1]
    session = Session(record)
    found: list[list[Pair]] = [[] for _ in record.seats]
    missed: list[list[Pair]] = [[] for _ in record.seats]
    # The session pauses at the deal and after each move, and so before each move.
    pauses = session.retrace(replace(record, rounds=(played,)))
    for move, _ in zip(played.moves, pauses, strict=False):
        if move in WITHIN_TURN or session.turn is None:
            continue
        view = session.view(session.turn)
        assert isinstance(view, VriView)
        if laid := _pairs(view, (move,) if move in view.legal else ()):
            found[session.turn] += laid
        else:
            missed[session.turn] += _pairs(view, view.legal)
    return tuple(SeatReview(tuple(hits), tuple(misses)) for hits, misses in zip(found, missed, strict=True))


def _pairs(view: VriView, moves: tuple[Move, ...]) -> tuple[Pair, ...]:
    """Each pair once, although either of its cards may lie on top."""
    rules = rules_of(view)
    plays = (Play.parse(move).cards for move in moves)
    pairs = {frozenset(cards): cards for cards in plays if len(cards) == 2}
    equations = (rules.equation(first, second, view.table[-1]) for first, second in pairs.values())
    return tuple(Pair(equation, as_printed(rules, equation)) for equation in equations if equation)
