"""Follows a tutorial as a newcomer would: by doing what the guide asks, with any one kind of input."""

from game.play.messages import Place
from game.rules.elfer.play import Elfer
from game.rules.game import CALL, CATCH
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Manner, Player
from game.ui.scenes.arcade.tutorial.decoration import NEXT, TutorialDecoration, awaits_learner
from game.ui.scenes.arcade.tutorial.gestures import cards_of
from game.ui.scenes.table import TableScene

#: So that the next click is not taken for the second of a double click.
_BREATH = 0.4


def await_step(driver: Driver) -> Place | None:
    """Until the guide waits for the learner. None when the tutorial is over."""
    driver.until(lambda: not isinstance(driver.app.stack.top, TableScene) or _asked(driver))
    driver.wait(_BREATH)
    return _asked(driver) if isinstance(driver.app.stack.top, TableScene) else None


def _asked(driver: Driver) -> Place | None:
    client = driver.scene(TableScene).client
    place = client.latest.place
    if place is None or client.director.busy:
        return None
    return place if is_for_reading(driver, place) or awaits_learner(client) else None


def is_for_reading(driver: Driver, place: Place) -> bool:
    table = driver.scene(TableScene)
    assert isinstance(table.decoration, TutorialDecoration)
    return table.decoration.step(table.client, place.number).waits


def obey(driver: Driver, place: Place, manner: Manner = Manner.DRAG) -> None:
    """Left to itself, it lays whatever fits."""
    player = Player(driver, manner)
    if is_for_reading(driver, place):
        player.use(NEXT)
    elif place.wanted in (CALL, CATCH) and not manner.uses_mouse:
        driver.press(Action(place.wanted), manner.pad)
    elif place.wanted in (CALL, CATCH):
        player.use(place.wanted)
    elif player.client.rules.name == Elfer.name and (run := cards_of(place.moves)):
        player.lay(run[-1])
    else:
        player.make(place.wanted or player.client.view.legal[0])
