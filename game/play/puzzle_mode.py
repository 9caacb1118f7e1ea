"""A puzzle at the table: each move is judged as it is made, and the first wrong one ends the try."""

from collections.abc import Callable, Sequence

from game.match.catalogue import GAMES
from game.match.levels.referee import Referee
from game.match.puzzles.puzzle import SOLVED, Course, Puzzle
from game.match.record import Record
from game.match.session import Session
from game.play.messages import LevelStanding
from game.play.modes import Cue, Mode
from game.rules.events import Event
from game.rules.game import Move

#: The seconds before a card that is laid for someone: to begin a turn, to go on, and in the solution.
_FIRST, _FOLLOW_UP, _SHOWN = 0.45, 0.1, 1.0


class PuzzleMode(Mode):
    informal = False
    gives_hints = False
    makes_calls = True
    # A card that laid itself could turn the click that was meant for it into a miss.
    plays_forced_turns = False

    def __init__(self, puzzle: Puzzle, record: Record, settle: Callable[[bool], None] | None) -> None:
        """`settle` hears whether it was solved. Without it, the solution plays itself."""
        self._puzzle, self._settle = puzzle, settle
        level = puzzle.level
        self._referee = Referee(level, record) if level else None
        self.allows_drawing = level is None
        self._start = len(record.rounds[0].moves)
        self._course = Course(0)
        self.directs = settle is None

    @property
    def decided(self) -> bool:
        return self._course.is_over

    def follow(self, session: Session, events: Sequence[Event]) -> None:
        if self.decided:
            return
        if self._referee:
            self._referee.see(session, events)
        self._course = course = self._puzzle.course(session.view(None).history[self._start :])
        if self._settle and course.is_over:
            self._settle(course.slip is None)
        elif self._settle:
            self.directs = self._puzzle.steps[course.step].by_itself

    def wanted(self, session: Session) -> tuple[Move, ...] | None:
        return () if self.directs else None

    def cue(self, session: Session) -> Cue | None:
        if self.decided:
            return None
        view, step = session.view(session.turn), self._course.step
        move, idle = self._puzzle.next_move(step), self._idle_run(step)
        if idle:
            return Cue(idle, _FOLLOW_UP)
        if not self._puzzle.steps[step].by_itself and len(view.legal) > 1:
            return Cue((move,), _SHOWN)
        goes_on = bool(view.history) and view.history[-1][0] == view.turn
        return Cue((move,), _FOLLOW_UP if goes_on else _FIRST)

    def _idle_run(self, at: int) -> tuple[Move, ...]:
        """Draws and passes come all at once, so that the player need not wait for them to be shown."""
        puzzle = self._puzzle
        if at == SOLVED or not puzzle.steps[at].by_itself:
            return ()
        move = puzzle.next_move(at)
        is_idle = move in GAMES[puzzle.game].idle_moves
        return (move, *self._idle_run(puzzle.steps[at].right[move])) if is_idle else ()

    def standing(self) -> LevelStanding | None:
        return LevelStanding(self._referee.outcome, None, False) if self._referee else None
