"""What a match is played for. This is free play; a level, a tutorial or the demo says more."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.session import Session
from game.play.messages import LevelStanding, Place
from game.rules.events import Event
from game.rules.game import Move, Reason, View


class Cue(NamedTuple):
    """Moves that come by themselves, and after how long at the usual game speed."""

    moves: tuple[Move, ...]
    seconds: float


class Mode:
    #: Whether seats may change hands, and a move may be taken back for practice.
    informal = True
    gives_hints = True
    #: Whether a turn with no choice may play itself.
    plays_forced_turns = True
    #: Whether it says what is to be played. Then nothing happens but by its `cue`, and no maths is logged.
    directs = False
    #: Whether "one card left" is said for everyone.
    makes_calls = False
    allows_drawing = True
    #: Whether rounds that cannot change the winner are left out.
    ends_when_settled = False
    #: Whether trophies and prizes can be won.
    rewarded = True

    @property
    def rated(self) -> bool:
        """Whether it counts for a first win, and for one person's rating against the cast."""
        return self.informal

    @property
    def decided(self) -> bool:
        """Whether play has ended, whatever the cards say."""
        return False

    def follow(self, session: Session, events: Sequence[Event]) -> None:
        """After every change of the position, with its events if it was a move."""

    def scripted(self, view: View) -> Move | None:
        """The computer's move, where it is laid down."""
        return None

    def wanted(self, session: Session) -> tuple[Move, ...] | None:
        """The moves that a person may make, where not every legal one will do."""
        return None

    def cue(self, session: Session) -> Cue | None:
        return None

    def place(self, session: Session) -> Place | None:
        return None

    def read_on(self, session: Session) -> bool:
        """Returns whether a line was waiting to be read."""
        return False

    def hint_warning(self, position: int) -> Reason | None:
        """Where a hint would cost something, it is refused with this once in each position."""
        return None

    def hinted(self) -> bool:
        """A hint has been given. Returns whether that changes the standing."""
        return False

    def standing(self) -> LevelStanding | None:
        return None


class Demo(Mode):
    """A recorded round plays itself."""

    informal = False

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = moves

    def scripted(self, view: View) -> Move:
        return self._moves[len(view.history)]
