"""Playing a match on with no clocks and nobody to wait for."""

from collections.abc import Callable, Iterator

from game.match.session import Session
from game.rules.game import CALL, Move, View

#: Plays every seat. It is given the view of the one in turn.
Policy = Callable[[View], Move]


def each_position(session: Session, policy: Policy) -> Iterator[Session]:
    """Pauses at the present position, and after each further move and deal, to the end of the match."""
    yield session
    while session.winners is None:
        if (turn := session.turn) is None:
            session.deal()
        else:
            session.play(policy(session.view(turn)))
        yield session


def play_through(session: Session, policy: Policy, until: Callable[[], object] = lambda: False) -> None:
    for _ in each_position(session, policy):
        if until():
            return


def always_calling(policy: Policy) -> Policy:
    """Nobody who is down to one card forgets to say so."""
    return lambda view: policy(view) if view.exposed is None else CALL
