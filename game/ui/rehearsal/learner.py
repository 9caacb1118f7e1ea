"""Follows a tutorial as a newcomer would: by doing what the guide asks, with any one kind of input."""

from game.rules.elfer.state import END
from game.rules.game import CALL, CATCH
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Manner, Player
from game.ui.scenes.arcade.lessons.gestures import cards_of
from game.ui.scenes.arcade.lessons.lesson import NEXT, Lesson
from game.ui.scenes.arcade.lessons.script import LEARNER, Place
from game.ui.scenes.table import TableScene

#: So that the next click is not taken for the second of a double click.
_BREATH = 0.4


def await_step(driver: Driver) -> Place | None:
    """Until the guide waits for the learner. None when the tutorial is over."""
    driver.until(lambda: not isinstance(driver.app.stack.top, TableScene) or _asked(driver))
    driver.wait(_BREATH)
    return _asked(driver) if isinstance(driver.app.stack.top, TableScene) else None


def _asked(driver: Driver) -> Place | None:
    host = driver.scene(TableScene).host
    assert isinstance(host.occasion, Lesson)
    place = host.occasion.place(host)
    if place is None or host.director.busy:
        return None
    to_move = host.session.turn == LEARNER and host.view.legal != (END,)
    return place if place.step.waits or place.wanted in (CALL, CATCH) or to_move else None


def obey(driver: Driver, place: Place, manner: Manner = Manner.DRAG) -> None:
    """Left to itself, it lays whatever fits."""
    player = Player(driver, manner)
    if place.step.waits:
        player.use(NEXT)
    elif place.wanted in (CALL, CATCH) and not manner.uses_mouse:
        driver.press(Action(place.wanted), manner.pad)
    elif place.wanted in (CALL, CATCH):
        player.use(place.wanted)
    elif player.host.session.rules.name == "elfer" and (run := cards_of(place.moves)):
        player.lay(run[-1])
    else:
        player.make(place.wanted or player.host.view.legal[0])
