"""A race of Rush on phones, for a couple and for a class."""

from functools import partial

from game.match.seats import LONGEST_NAME
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.phones import join
from game.ui.rehearsal.screens.rush import answer, opened
from game.ui.scenes.race.scene import RaceScene

_NAMES = ("Kari", "Grandma Hildegard the Great"[:LONGEST_NAME], "<b>Bob", "Zoë", "Oda", "Mats")


def gathered(driver: Driver, count: int) -> None:
    opened(driver)
    driver.click("race")
    driver.click("yes")
    join(driver, *(*_NAMES, *(f"Pupil {number}" for number in range(count)))[:count])


def running(driver: Driver, count: int) -> RaceScene:
    gathered(driver, count)
    driver.click("onward")
    scene = driver.scene(RaceScene)
    scene.race.tick(scene.race.count)
    return scene


def run_out(driver: Driver, scene: RaceScene) -> None:
    scene.race.tick(scene.race.seconds_left)
    driver.step()
    scene.race.clock += 60
    driver.step(2)


def _raced(count: int, driver: Driver) -> RaceScene:
    scene = running(driver, count)
    for number, racer in enumerate(tuple(scene.race.racers)):
        for _ in range((9 + number * 7) % 11):
            scene.race.play(racer, answer(racer.rush))
    scene.race.tick(40)
    driver.wait(0.6)
    return scene


def _finished(count: int, driver: Driver) -> None:
    scene = _raced(count, driver)
    run_out(driver, scene)
    for guest in scene.races.named[::3]:
        guest.ready = True
    driver.settle()


SCREENS: Screens = {
    "race-lobby": partial(gathered, count=11),
    "race-couple": partial(_raced, 2),
    "race-class": partial(_raced, 36),
    "race-finish": partial(_finished, 14),
}
