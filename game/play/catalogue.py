"""What the runner needs to know of each game."""

from collections.abc import Callable
from typing import NamedTuple, cast

from game.play.maths_tutor import MathsTutor
from game.play.tutor import Tutor
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView
from game.rules.game import Move, View
from game.rules.vri.play import Vri
from game.rules.vri.state import PASS


class Tempo(NamedTuple):
    """The seconds before a move that may have been a choice. They are the same if it was none."""

    first: float
    #: Between the moves of one turn.
    follow_up: float


#: Time to work a move out along with the computer, or for it to search.
STEADY = Tempo(0.7, 0.45)


class GameInPlay(NamedTuple):
    tutor: type[Tutor]
    #: The move that gives up a turn, in a game in which a player may draw whether or not they can play.
    free_pass: Move | None
    #: Whether the seat in turn has no choice, and onlookers know that or will by the move itself.
    is_openly_forced: Callable[[View], bool]
    tempo: Tempo
    #: The most cards from which one play can leave a single one to call. 0 where nobody calls.
    calls_from: int


def _is_openly_forced_in_elfer(view: View) -> bool:
    view = cast(ElferView, view)
    if view.laid:
        return view.closed  # Otherwise a quick end would tell that nothing is held back.
    opens = not view.table and bool(view.centre)
    return opens or view.draws > 0 or view.legal[0] not in view.hand


GAMES = {
    Elfer.name: GameInPlay(
        Tutor,
        free_pass=None,
        is_openly_forced=_is_openly_forced_in_elfer,
        tempo=Tempo(0.3, 0.12),
        calls_from=0,
    ),
    Vri.name: GameInPlay(
        MathsTutor,
        free_pass=PASS,
        # Anyone may draw, and then pass, with a card that fits.
        is_openly_forced=lambda _view: False,
        tempo=STEADY,
        calls_from=3,
    ),
}
