"""A tutorial is a few set positions, each with the moves to make and a line for every step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.match.record import Record
from game.rules.game import Move
from game.words.text import Text

LEARNER, GUIDE = 0, 1


class Step(NamedTuple):
    line: Text
    #: The learner's or the guide's, with spaces between. With none, the line waits to be read.
    moves: str = ""
    #: The learner plays as they like, to the end of the round.
    free: bool = False
    mood: str = "calm"

    @property
    def waits(self) -> bool:
        return not self.moves and not self.free


class Chapter(NamedTuple):
    #: Its seats are the tutorial's to fill.
    record: Record
    #: Given whether the learner has won the round. It is asked anew whenever the language may have changed.
    steps: Callable[[bool], Sequence[Step]]
    #: Only for a learner who lost the chapter before.
    second_try: bool = False


class Course(NamedTuple):
    #: A portrait, which is also the name.
    guide: str
    chapters: tuple[Chapter, ...]


class Place(NamedTuple):
    """Where in a chapter the learner is."""

    number: int
    step: Step
    #: What is left of the step's moves.
    moves: tuple[Move, ...]
    #: The move that comes next, in this step or a later one.
    wanted: Move | None


def place_in(steps: Sequence[Step], made: int, read: int, round_over: bool) -> Place | None:
    """After `made` moves, with the steps before `read` read. None when the chapter is done."""
    script = [move for step in steps for move in step.moves.split()]
    begun = 0
    for number, step in enumerate(steps):
        ended = begun + len(step.moves.split())
        if step.free:
            if not round_over:
                return Place(number, step, (), None)
            ended = made
        elif made < ended or (step.waits and made == begun and number >= read):
            return Place(number, step, tuple(script[made:ended]), next(iter(script[made:]), None))
        begun = ended
    return None
