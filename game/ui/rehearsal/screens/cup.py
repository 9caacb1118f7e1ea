"""The club house through a season, and each way in which a season ends."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.batch_play import each_position
from game.match.catalogue import GAMES
from game.match.cup.draw import fixture_table, season_in
from game.match.cup.season import LEAGUE_DAYS, TOP_ROOM, Member
from game.match.rating import ladder
from game.match.record import Record
from game.match.session import Session
from game.rules.game import Move
from game.storage.players.cup import CUP, Cup, change_season, seasons_of
from game.storage.players.ratings import Duel, Entry, Stage, enter
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.solo import rated_match
from game.ui.rehearsal.screens.table import SOLO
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


def _two_nil(table: Record) -> Record:
    """The first deal of which the player wins two rounds by going out."""
    for number in count():
        session = Session.resume(replace(table, deal_number=number))
        for _position in each_position(session, lambda view: choose(INSTANT_BOT, view, 0)):
            if len(session.results) == 2:
                break
        if session.rules.totals(session.results) == (2, 0) and not session.view(0).hand:
            return session.record
    raise AssertionError


def match_point(driver: Driver) -> tuple[Player, Move]:
    """A final of Vri Åtter that the player is about to win, and the winning move."""
    home = driver.app.home
    _enter(driver, "vri", 0, (1, 1, 1), 0)
    season = seasons_of(home, "", "vri")[-1]
    record = _two_nil(fixture_table("vri", season, LEAGUE_DAYS, SOLO[0]))
    first, second = record.rounds
    home.matches.save("final", replace(record, rounds=(first, replace(second, moves=second.moves[:-1]))))
    change_season(home, "", "vri", season, lambda found: found.dealt(LEAGUE_DAYS, "final"))
    rival = season.rivals[season.opponent_on(LEAGUE_DAYS)]
    enter(home, "", "vri", Entry("final", 0, (Duel(1, rival.character, rival.rating),), Stage.BEGUN))
    driver.app.navigator.continue_match("final")
    player = Player(driver)
    player.await_turn()
    return player, second.moves[-1]


def _final_table(driver: Driver) -> None:
    match_point(driver)


SCREENS: Screens = {
    "cup-new": lambda driver: driver.app.navigator.to_cup("elfer"),
    "cup-league": partial(_club, "vri", 1, (1, 0), 2),
    "cup-final": partial(_club, "elfer", TOP_ROOM, (1, 1, 1), 0),
    "cup-final-table": _final_table,
    "cup-result": _result,
    "cup-stays": partial(_club, "vri", 0, (-1, 1, -1, -1), 1),
    "cup-promoted": partial(_club, "elfer", 0, (1, 1, 1, 1), 0),
    "cup-title": partial(_club, "vri", TOP_ROOM, (1, 1, 1, 1), 0),
}
