"""The last play that the stage has shown, and what has happened since."""

from game.rules.events import Event, Laid
from game.rules.game import Card
from game.rules.vri.state import Paired
from game.ui.table.stage_state import StageState


def _split(stage: StageState) -> tuple[Laid | None, list[Event]]:
    """The last cards that were laid, and the events after that."""
    for index in reversed(range(len(stage.events))):
        if isinstance(event := stage.events[index], Laid):
            return event, stage.events[index + 1 :]
    return None, []


def laid(stage: StageState) -> Laid | None:
    return _split(stage)[0]


def paired(stage: StageState) -> Paired | None:
    return next((event for event in _split(stage)[1] if isinstance(event, Paired)), None)


def fresh_pair(stage: StageState) -> tuple[Card, ...]:
    """Its cards, if it was a pair and is not yet past."""
    play, later = _split(stage)
    return play.cards if play and len(play.cards) > 1 and later and not is_past(stage) else ()


def is_past(stage: StageState) -> bool:
    """Whether the next player has acted, or has their hand before them."""
    play, later = _split(stage)
    assert play is not None
    looking = stage.near is not None and stage.near == stage.view.turn != play.seat
    return looking or any(event.seat != play.seat for event in later)


def is_showing(stage: StageState) -> bool:
    """While it is, the stage's view still has the old suit."""
    play = laid(stage)
    return play is not None and stage.view.table[-1] != play.cards[-1]
