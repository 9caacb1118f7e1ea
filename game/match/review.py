"""What a finished round teaches: how the chances moved, which moves cost most, and what was the deal.

The graph sees every hand. A move is judged from the mover's own view alone.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.catalogue import advise, chances, move_chances
from game.match.coach.hints import best_answer
from game.match.review_replay import Replay
from game.rules.game import Move, View
from game.rules.vri.state import Play, VriView

#: A loss of less than this share of a win is not worth a word.
LEAST_LOSS = 0.03
MOMENTS = 3
#: A mistake turned the round if the mover's chance stayed so much lower ever after.
_TURNING_FALL = 0.2

#: A first look that finds less than this is not followed up.
_SUSPICION = 0.02
#: The seeds of the second look, and Student's t for that many samples, one-sided at 97.5 %.
_FRESH_SEEDS = range(1, 6)
_T = 2.78
#: The deal's figure is shown as a number, so it gets more samples than a point of the graph.
_DEAL_SAMPLES = 4


class Reading(NamedTuple):
    #: How many moves had been made.
    position: int
    chances: tuple[float, ...]


class Verdict(NamedTuple):
    #: The mover's, just before the move.
    view: View
    #: The chance to win that the move gave away; 0 unless that is beyond doubt.
    loss: float = 0
    #: What was left of the chance, and the hint, which would have kept it all.
    chance: float = 0
    better: Advice | None = None

    @property
    def position(self) -> int:
        return len(self.view.history)

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat


Finding = Reading | Verdict


class Share(NamedTuple):
    """How a seat came from an even chance to its result, in whole percent that add up to the difference."""

    deal: int
    #: Its own clear mistakes; never above 0.
    play: int
    #: The cards drawn, what the others did, and all that is too small to tell.
    rest: int


def questions(replay: Replay) -> list[Callable[[], Finding]]:
    """The analysis as small jobs that can be pickled, the graph first. It leaves the replay at its end."""
    readings: list[Callable[[], Finding]] = []
    verdicts: list[Callable[[], Finding]] = []
    replay.seek(0)
    session, last_turn = replay.session, None
    seats, classroom = range(len(session.seats)), session.record.classroom
    for position in range(len(replay.moves) + 1):
        replay.seek(position)
        if session.turn != last_turn:
            readings.append(partial(read, [session.view(seat) for seat in seats]))
        last_turn = session.turn
        if not replay.at_end:
            view, move = session.view(session.turn), replay.moves[position]
            if len(view.legal) > 1 and move in view.legal:
                verdicts.append(partial(judge, view, move, classroom=classroom))
    return readings + verdicts


def read(views: Sequence[View]) -> Reading:
    position = len(views[0].history)
    samples = [chances(views, seed) for seed in range(1 if position else _DEAL_SAMPLES)]
    return Reading(position, tuple(map(fmean, zip(*samples, strict=True))))


def judge(view: View, move: Move, classroom: bool = False) -> Verdict:
    """Weighs a move against the hint for that view. A first look favours noise, so it is done afresh."""
    first = move_chances(view, 0)
    if max(first.values()) - first[move] < _SUSPICION:
        return Verdict(view)
    advice = advise(view)
    better = advice.move
    if better == move or (classroom and _coach_differs(view, better)):
        return Verdict(view)
    kept, losses = [], []
    for seed in _FRESH_SEEDS:
        again = move_chances(view, seed)
        kept.append(again[move])
        losses.append(again[better] - again[move])
        if fmean(losses) <= 0:
            return Verdict(view)
    loss = fmean(losses)
    if loss < max(LEAST_LOSS, _T * stdev(losses) / math.sqrt(len(losses))):
        return Verdict(view)
    return Verdict(view, loss, fmean(kept), advice)


def _coach_differs(view: View, move: Move) -> bool:
    """In Classroom the hint is the best exercise, and a review must not name other cards."""
    if not isinstance(view, VriView):
        return False
    return set(Play.parse(best_answer(view).move).cards) != set(Play.parse(move).cards)


class Report:
    def __init__(self) -> None:
        self.readings: list[Reading] = []
        self.mistakes: list[Verdict] = []
        self.answered = 0

    def add(self, finding: Finding) -> None:
        """In the order of `questions`."""
        self.answered += 1
        if isinstance(finding, Reading):
            self.readings.append(finding)
        elif finding.loss:
            self.mistakes.append(finding)

    def moments(self, people: Sequence[int]) -> list[Verdict]:
        """In order of play: the turning point, then people's before the computer's, other turns first."""
        turning = self.turning_point()
        ranked = sorted(
            self.mistakes, key=lambda each: (each is not turning, each.seat not in people, -each.loss)
        )
        by_turn: dict[int, Verdict] = {}
        for mistake in ranked:
            by_turn.setdefault(self._readings_until(mistake), mistake)
        ranked.sort(key=lambda each: each is not by_turn[self._readings_until(each)])
        return sorted(ranked[:MOMENTS], key=lambda each: each.position)

    def turning_point(self) -> Verdict | None:
        """The mistake from which a loser never recovered. In a round that is already lost there is none."""
        mistakes = (each for each in self.mistakes if self._lasting_fall(each) >= _TURNING_FALL)
        return max(mistakes, key=lambda each: (self._lasting_fall(each), each.loss), default=None)

    def _lasting_fall(self, mistake: Verdict) -> float:
        chances = [reading.chances[mistake.seat] for reading in self.readings]
        turn = self._readings_until(mistake)
        return chances[turn - 1] - max(chances[turn:], default=chances[-1])

    def _readings_until(self, mistake: Verdict) -> int:
        return sum(reading.position <= mistake.position for reading in self.readings)

    def share(self, seat: int) -> Share:
        start, end = self.readings[0].chances, self.readings[-1].chances
        even, dealt = round(100 / len(start)), round(100 * start[seat])
        play = -sum(round(100 * mistake.loss) for mistake in self.mistakes if mistake.seat == seat)
        return Share(dealt - even, play, round(100 * end[seat]) - dealt - play)
