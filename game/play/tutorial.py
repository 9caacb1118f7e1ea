"""A tutorial is a few set positions, each with the moves to make and a line for every step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.match.levels.habits import Habit, habitual_move
from game.match.record import Record
from game.match.session import Session
from game.play.catalogue import GAMES
from game.play.messages import Place
from game.play.modes import Cue, Mode
from game.rules.events import Event
from game.rules.game import CALL, CATCH, DRAW, Move
from game.storage.home import Home
from game.storage.players.tutorials import mark_learnt
from game.words.text import Text

LEARNER, GUIDE = 0, 1

#: Before the guide's first move of a step, and between moves.
_PAUSE, _FOLLOW_UP = 1.0, 0.45
#: A line that comes with the guide's moves stays this long for each of its letters.
_READING = 0.03


class Step(NamedTuple):
    line: Text
    #: The learner's or the guide's, with spaces between. With none, the line waits to be read.
    moves: str = ""
    #: The learner plays as they like, to the end of the round.
    free: bool = False
    mood: str = "calm"
    #: In place of a line that speaks to the eye.
    by_ear: Text = ""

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

    def following(self, number: int, won: bool) -> int | None:
        """The chapter after this one, if the course goes on."""
        later = range(number + 1, len(self.chapters))
        return next((one for one in later if not (won and self.chapters[one].second_try)), None)


class TutorialMode(Mode):
    informal = False
    directs = True

    def __init__(self, home: Home, course: Course, number: int) -> None:
        self._home, self._course, self._number = home, course, number
        self._chapter = course.chapters[number]
        #: The steps before this one have been read.
        self._read = 0

    def _step_and_place(self, session: Session) -> tuple[Step, Place] | tuple[None, None]:
        steps, made = self._chapter.steps(LEARNER in (session.winners or ())), session.move_number
        script = [move for step in steps for move in step.moves.split()]
        begun = 0
        for number, step in enumerate(steps):
            ended = begun + len(step.moves.split())
            if step.free:
                if not session.round_over:
                    return step, Place(number, (), None)
                ended = made
            elif made < ended or (step.waits and made == begun and number >= self._read):
                return step, Place(number, tuple(script[made:ended]), next(iter(script[made:]), None))
            begun = ended
        return None, None

    def place(self, session: Session) -> Place | None:
        return self._step_and_place(session)[1]

    def wanted(self, session: Session) -> tuple[Move, ...] | None:
        step, place = self._step_and_place(session)
        if step and step.free:
            return None
        return (place.wanted,) if place and place.wanted else ()

    def read_on(self, session: Session) -> bool:
        step, place = self._step_and_place(session)
        if not (step and place and step.waits):
            return False
        self._read = place.number + 1
        self._credit(session)
        return True

    def follow(self, session: Session, events: Sequence[Event]) -> None:
        self._credit(session)

    def _credit(self, session: Session) -> None:
        won = LEARNER in (session.winners or ())
        if self._course.following(self._number, won) is None and self.place(session) is None:
            mark_learnt(self._home, session.seats[LEARNER].profile, session.record.game)

    def cue(self, session: Session) -> Cue | None:
        """The guide's move, or the end of a turn in which the learner has no choice left."""
        step, place = self._step_and_place(session)
        if not (step and place) or session.turn is None or step.waits or place.wanted in (CALL, CATCH):
            return None
        view = session.view(session.turn)
        move, *others = view.legal
        if view.seat == GUIDE:
            move = place.wanted or habitual_move(Habit.EAGER, view)
        elif others or move in (DRAW, *view.hand) or GAMES[view.rules.name].free_pass:
            return None
        moves = (move, CALL) if place.moves[1:2] == (CALL,) else (move,)
        if view.history and view.history[-1][0] == view.seat:
            return Cue(moves, _FOLLOW_UP)
        letters = 0 if step.free else sum(len(piece) for piece in step.line if isinstance(piece, str))
        return Cue(moves, _PAUSE + _READING * letters)
