"""The hub, the maps, a level from its card to its stars, and the tutorials."""

from datetime import date
from functools import partial

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.daily import daily_level
from game.match.levels.autoplay import play_out
from game.match.levels.level import Level
from game.match.seats import Seat
from game.shipped import LEVELS
from game.storage.levels import OWN_FOLDER, shipped_levels, tour
from game.storage.players.progress import award
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.learner import await_step, obey
from game.ui.rehearsal.screens import Screens
from game.ui.scenes.arcade.tutorial.chapters import GraduationScene
from game.ui.scenes.arcade.verdict import VerdictScene
from game.ui.scenes.table import TableScene

_STARS_WON = (3, 2, 3, 3, 1, 2, 3, 2, 1)
_GOOD_COPIES = 4
_DAILY = daily_level("vri", date(2027, 3, 15))


def _travel(driver: Driver, game: str) -> None:
    for level, stars in zip(tour(game), _STARS_WON, strict=False):
        award(driver.app.home, "", level, stars)


def _hub(driver: Driver) -> None:
    _travel(driver, "elfer")
    driver.app.navigator.to_arcade()


def _map(game: str, driver: Driver) -> None:
    _travel(driver, game)
    driver.app.navigator.to_tour(game)


def _wordiest(puzzle: bool) -> Level:
    levels = (level for level in shipped_levels() if level.is_puzzle == puzzle)
    return max(levels, key=lambda level: (len(level.goal), len(level.opponents)))


def _card(level: Level, driver: Driver) -> None:
    driver.app.navigator.to_tour(level.game)
    driver.app.navigator.level_card(level)


def _table(puzzle: bool, driver: Driver) -> None:
    driver.app.navigator.play_level(_wordiest(puzzle))
    driver.scene(TableScene).client.director.skip()


def _verdict(level: Level, driver: Driver) -> None:
    driver.app.navigator.start_match(
        play_out(level, level.record(Seat("Kari")), partial(choose, INSTANT_BOT), 0)
    )
    driver.until(lambda: isinstance(driver.app.stack.top, VerdictScene))
    driver.until(lambda: not driver.scene(VerdictScene).counting)
    driver.wait(0.4)


def _reward(driver: Driver) -> None:
    _travel(driver, "elfer")
    _verdict(tour("vri")[0], driver)


def _own(files: bool, driver: Driver) -> None:
    if files:
        folder = driver.app.home.folder / OWN_FOLDER
        folder.mkdir()
        for level in shipped_levels()[::6][:_GOOD_COPIES]:
            (folder / f"{level.id}.toml").write_bytes((LEVELS / f"{level.id}.toml").read_bytes())
        for name, text in (
            ("empty", ""),
            ("mistyped", 'format = 1\ngmae = "vri"'),
            ("unquoted", "game = vri"),
        ):
            (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    driver.app.navigator.to_arcade()
    driver.wait(0.4)
    driver.click("own")


def _tutorial(game: str, chapter: int, steps: int, driver: Driver) -> None:
    driver.app.navigator.start_tutorial(game, chapter)
    for _ in range(steps):
        if place := await_step(driver):
            obey(driver, place)
    await_step(driver)


def _graduation(driver: Driver) -> None:
    driver.app.navigator.start_tutorial("elfer")
    driver.app.stack.push(
        GraduationScene(driver.app.navigator, driver.scene(TableScene).client.stage, "otto")
    )


SCREENS: Screens = {
    "arcade": _hub,
    "arcade-map-elfer": partial(_map, "elfer"),
    "arcade-map-vri": partial(_map, "vri"),
    "arcade-card": lambda driver: _card(_wordiest(puzzle=False), driver),
    "arcade-card-puzzle": lambda driver: _card(_wordiest(puzzle=True), driver),
    "arcade-card-daily": partial(_card, _DAILY),
    "arcade-level": partial(_table, False),
    "arcade-puzzle": partial(_table, True),
    "arcade-verdict": _reward,
    "arcade-verdict-puzzle": lambda driver: _verdict(_wordiest(puzzle=True), driver),
    "arcade-verdict-daily": partial(_verdict, _DAILY),
    "arcade-own": partial(_own, True),
    "arcade-own-empty": partial(_own, False),
    "tutorial-elfer": partial(_tutorial, "elfer", 0, 2),
    "tutorial-draw": partial(_tutorial, "elfer", 0, 4),
    "tutorial-vri": partial(_tutorial, "vri", 1, 1),
    "tutorial-done": _graduation,
}
