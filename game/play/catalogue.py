"""What the runner needs to know of each game."""

from typing import NamedTuple

from game.play.maths_tutor import MathsTutor
from game.play.tutor import Tutor
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView, TurnedOver
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.rules.game import View
from game.rules.vri.play import Vri
from game.rules.vri.state import Blocked, Called, Caught, Paired, TimedOut, Twisted, VriView

_SHARED_EVENTS = (Laid, Drew, Passed, WentOut)


class GameInPlay(NamedTuple):
    view: type[View]
    events: tuple[type[Event], ...]
    tutor: type[Tutor]
    #: Whether a turn with no other move left may be ended for the player.
    ends_turns: bool
    #: The most cards from which one play can leave a single one to call. 0 where nobody calls.
    calls_from: int


GAMES = {
    Elfer.name: GameInPlay(ElferView, (*_SHARED_EVENTS, TurnedOver), Tutor, ends_turns=True, calls_from=0),
    Vri.name: GameInPlay(
        VriView,
        (*_SHARED_EVENTS, Reshuffled, Paired, Twisted, Called, Caught, TimedOut, Blocked),
        MathsTutor,
        # That would tell a pupil that they have nothing to lay.
        ends_turns=False,
        calls_from=3,
    ),
}
