"""How far the player has come in one game, read once for all that the arcade shows of it."""

from datetime import date
from typing import NamedTuple

from game.ai.cast import Character
from game.match.cup.season import Season
from game.match.levels.level import Level
from game.play.matchmaking import next_rival
from game.storage.home import Home
from game.storage.levels import tour
from game.storage.players.cup import seasons_of
from game.storage.players.daily_calendar import days_of, streak
from game.storage.players.progress import progress_of
from game.storage.players.ratings import ratings_of
from game.storage.players.rivalries import Rivalry, rivalries_of
from game.storage.players.tutorials import learnt_games


class Standing(NamedTuple):
    game: str
    learnt: bool
    stars: int
    #: The first level of the tour that is open and not yet won.
    next_level: Level | None
    rating: int
    #: The ids of the rated matches that wait to be continued.
    paused: list[str]
    rivalries: dict[str, Rivalry]
    rival: Character
    played_today: bool
    streak: int
    #: The present one in the cup.
    season: Season | None

    @property
    def is_new(self) -> bool:
        return not (self.learnt or self.stars or self.rivalries or self.paused or self.streak)


def standing_in(home: Home, game: str) -> Standing:
    profile, today = home.settings.profile, date.today()
    progress, ratings = progress_of(home, profile), ratings_of(home, profile)
    rivalries, days = rivalries_of(home, profile, game), days_of(home, profile, game)
    return Standing(
        game,
        game in learnt_games(home, profile),
        progress.total(tour(game)),
        next((level for level in progress.unlocked(tour(game)) if not progress.stars(level)), None),
        ratings.rating(game),
        [match_id for match_id in ratings.paused(game) if match_id not in home.settings.set_aside],
        rivalries,
        next_rival(game, ratings.rating(game), rivalries),
        today in days and days[today].first.score is not None,
        streak(days, today),
        next(reversed(seasons_of(home, profile, game)), None),
    )
