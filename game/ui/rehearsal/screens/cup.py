"""The club house through a season, and each way in which a season ends."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.match.catalogue import GAMES
from game.match.cup.draw import season_in
from game.match.cup.season import TOP_ROOM, Member
from game.match.rating import ladder
from game.storage.players.cup import CUP, Cup
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.solo import rated_match
from game.ui.scenes.results import ResultsScene


def _enter(
    driver: Driver, game: str, room: int, leads: Sequence[int], stamps: int, running: str = ""
) -> None:
    season = season_in(game, room, 1, stamps)
    offered = (rules for rooms, rules in GAMES[game].house_rules if room in rooms)
    season = replace(season, house_rules=max(offered, key=len))
    for day, lead in enumerate(leads):
        season = season.dealt(day, str(day)).credited(str(day), lead)
    if running:
        # The rival of `rated_match`.
        first = Member(ladder(game)[3].id, ladder(game)[3].rating(game))
        rivals = sorted(season.rivals, key=lambda member: member != first)
        season = replace(season, rivals=(rivals[0], rivals[1], rivals[2])).dealt(season.day, running)
    driver.app.home.profiles.player_document("", CUP).change(lambda _old: Cup({game: (season,)}))


def _club(game: str, room: int, leads: Sequence[int], stamps: int, driver: Driver) -> None:
    _enter(driver, game, room, leads, stamps)
    driver.app.navigator.to_cup(game)
    driver.settle()


def _result(driver: Driver) -> None:
    _enter(driver, "elfer", 1, (), 0, "rated")
    player, last = rated_match(driver)
    player.make(last)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.settle()


SCREENS: Screens = {
    "cup-new": lambda driver: driver.app.navigator.to_cup("elfer"),
    "cup-league": partial(_club, "vri", 1, (1, 0), 2),
    "cup-final": partial(_club, "elfer", TOP_ROOM, (1, 1, 1), 0),
    "cup-result": _result,
    "cup-stays": partial(_club, "vri", 0, (-1, 1, -1, -1), 1),
    "cup-promoted": partial(_club, "elfer", 0, (1, 1, 1, 1), 0),
    "cup-title": partial(_club, "vri", TOP_ROOM, (1, 1, 1, 1), 0),
}
