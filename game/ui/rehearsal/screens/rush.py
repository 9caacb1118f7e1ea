"""Rush and the high scores."""

from datetime import datetime
from functools import partial

from game.match.record import Record
from game.match.rush import HAND_SIZE, STALL_SECONDS, Rush, ways_by_value
from game.storage.players.high_scores import RUSH, add_score, daily_table
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import family
from game.ui.scenes.rush import RushScene
from game.ui.scenes.rush.result import RushResult
from game.ui.scenes.rush.scene import Phase

_FAMILY = {"Kari": "fox", "Grandma Hildegard the Great": "greta", "<b>Bob": "bear", "Zoë": "owl"}
_SCORES = (12480, 3150, 2720, 2260, 1840, 1410, 990, 730, 420)


def answer(rush: Rush) -> list[int]:
    """The places of a right play: a pair, if there is one."""
    return [rush.hand.index(card) for card in ways_by_value(rush.hand)[rush.target.value][-1].cards]


def blunder(rush: Rush) -> list[int]:
    """The places of a wrong pair."""
    right = [set(way.cards) for way in ways_by_value(rush.hand)[rush.target.value]]
    return next([0, place] for place in range(1, HAND_SIZE) if {rush.hand[0], rush.hand[place]} not in right)


def opened(driver: Driver) -> RushScene:
    driver.app.navigator.rush()
    driver.step()
    return driver.scene(RushScene)


def running(driver: Driver) -> RushScene:
    scene = opened(driver)
    driver.press(Action.CONFIRM)
    driver.until(lambda: scene.phase is Phase.RUNNING)
    return scene


def run_out(driver: Driver, scene: RushScene) -> None:
    scene.rush.wait(scene.rush.seconds_left - driver.dt / 2)
    driver.until(lambda: isinstance(driver.app.stack.top, RushResult))


def _family(driver: Driver) -> None:
    home = driver.app.home
    players = [*(home.profiles.create(name, portrait).id for name, portrait in _FAMILY.items()), ""]
    for index, score in enumerate(_SCORES):
        add_score(home, RUSH, players[(index + 1) % len(players)], score, datetime(2027, 12, 20 + index))
    driver.app.preferences.change(profile=players[0])


def _play(scene: RushScene, places: list[int]) -> None:
    scene.hand.choose(places[0])
    scene.hand.choose(places[-1])


def _streak(driver: Driver, length: int) -> RushScene:
    _family(driver)
    scene = running(driver)
    for _ in range(length):
        _play(scene, answer(scene.rush))
        scene.rush.wait(3.5)
    driver.wait(1.2)
    return scene


def _countdown(driver: Driver) -> None:
    opened(driver)
    driver.press(Action.CONFIRM)


def _hot(driver: Driver) -> None:
    scene = _streak(driver, 14)
    _play(scene, answer(scene.rush))


def _missed(driver: Driver) -> RushScene:
    scene = _streak(driver, 8)
    _play(scene, blunder(scene.rush))
    return scene


def _after_miss(driver: Driver) -> None:
    _missed(driver)
    driver.wait(STALL_SECONDS + 0.5)


def _paused(driver: Driver) -> None:
    running(driver)
    driver.press(Action.BACK)


def _result(driver: Driver) -> None:
    run_out(driver, _missed(driver))
    driver.wait(0.5)


def take_turn(driver: Driver, rights: int) -> None:
    """From a handover to the next."""
    driver.click("again")
    scene = driver.scene(RushScene)
    driver.until(lambda: scene.phase is Phase.RUNNING)
    for _ in range(rights):
        _play(scene, answer(scene.rush))
    scene.rush.wait(scene.rush.seconds_left - driver.dt / 2)
    driver.until(lambda: scene.phase is Phase.HANDOVER)
    driver.step()


def _in_turns(people: int, rights: tuple[int, ...] | None, driver: Driver) -> None:
    driver.app.preferences.change(last_tables={"elfer": Record("elfer", family(people))})
    opened(driver)
    driver.click("turns")
    if rights is not None:
        driver.click("start")
        for count in rights:
            take_turn(driver, count)
        driver.settle()


def _scores(driver: Driver, table: str) -> None:
    _family(driver)
    driver.app.navigator.high_scores(table)
    driver.wait(0.3)


SCREENS: Screens = {
    "rush-rules": opened,
    "rush-countdown": _countdown,
    "rush-start": running,
    "rush-hot": _hot,
    "rush-missed": _missed,
    "rush-after-miss": _after_miss,
    "rush-receipt": partial(_streak, length=14),
    "rush-paused": _paused,
    "rush-result": _result,
    "rush-roster": partial(_in_turns, 6, None),
    "rush-handover": partial(_in_turns, 4, (3, 5)),
    "rush-standings": partial(_in_turns, 2, (3, 7)),
    "high-scores": partial(_scores, table=RUSH),
    "high-scores-empty": partial(_scores, table=daily_table("vri")),
}
