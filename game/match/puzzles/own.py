"""A player's own mistakes as puzzles: the same position, with the same cards hidden, and one move to find."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from game.ai.catalogue import BOTS, move_chances
from game.match.puzzles.puzzle import SOLVED, Puzzle, Step, Theme
from game.match.record import Record
from game.match.record_format import to_data
from game.match.review import judge
from game.match.seats import Seat
from game.match.session import Session
from game.rules.game import TIMEOUT, Move, View

#: The share of a win that the player's move must have cost.
CLEAR_LOSS = 0.1
#: A move that costs less than this is as right as the best.
_GOOD_ENOUGH = 0.05
#: Other than those by which the review found the mistake.
_SEEDS = range(101, 104)
_DECISIONS_PER_JOB = 3


class Search(NamedTuple):
    puzzle: Puzzle | None = None
    #: The decision with which to go on. None when the match has been searched.
    onward: int | None = None


def search_match(name: str, record: Record, seat: int, first: int) -> Search:
    """One job for the worker. It goes backwards, since late mistakes are the clearest."""
    decisions = list(islice(_decisions(record, seat), first, first + _DECISIONS_PER_JOB))
    for before, view, move in decisions:
        verdict = judge(view, move)
        advice = verdict.better if verdict.loss >= CLEAR_LOSS else None
        if advice and (answers := _right_moves(view, move, advice.move)):
            steps = (Step(dict.fromkeys(answers, SOLVED)),)
            source = to_data(before)
            return Search(
                Puzzle(name, record.game, Theme.OWN, source, steps, advice.move, move, advice=advice)
            )
    return Search(onward=first + len(decisions) if len(decisions) == _DECISIONS_PER_JOB else None)


def _decisions(record: Record, seat: int) -> Iterator[tuple[Record, View, Move]]:
    """Each with a record of its round alone, up to there, in which the player is the only person."""
    seats = tuple(
        Seat("")
        if index == seat
        else Seat(other.name, BOTS[0] if other.is_human else other.control, other.portrait)
        for index, other in enumerate(record.seats)
    )
    options = {key: value for key, value in record.options.items() if key != "hourglass"} | {"rounds": 1}
    for played in reversed(record.rounds):
        if TIMEOUT in played.moves or played.deal.table is not None:
            continue
        alone = Record(record.game, seats, options, (played,), deck=record.deck)
        session = Session(alone)
        # The last position has no move.
        views = [
            (session.view(seat), move) for move, _ in zip(played.moves, session.retrace(alone), strict=False)
        ]
        for view, move in reversed(views):
            if len(view.legal) > 1 and move in view.legal and view.exposed is None:
                so_far = replace(played, moves=played.moves[: len(view.history)])
                yield replace(alone, rounds=(so_far,)), view, move


def _right_moves(view: View, played: Move, better: Move) -> list[Move]:
    """The review's choice first. Empty unless the mistake is clear, and most guesses would fail."""
    samples = [move_chances(view, seed) for seed in _SEEDS]
    chances = {move: fmean(sample[move] for sample in samples) for move in view.legal}
    best = max(chances.values())
    right = [move for move in view.legal if best - chances[move] < _GOOD_ENOUGH]
    is_clear = better in right and best - chances[played] >= CLEAR_LOSS and len(right) <= len(view.legal) / 2
    return sorted(right, key=lambda move: move != better) if is_clear else []
