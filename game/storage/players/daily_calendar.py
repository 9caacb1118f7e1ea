"""A player's daily deals by date, and their streak."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.match.daily import day_called
from game.storage.home import Home
from game.storage.players.daily_tries import TRIES, Try
from game.storage.players.progress import progress_of

_DAY = timedelta(days=1)


class Day(NamedTuple):
    first: Try
    #: The most of any try.
    stars: int
    #: The first try was begun on the day itself, and has been finished.
    kept: bool


def days_of(home: Home, profile_id: str, game: str) -> dict[date, Day]:
    """Those that have been tried. Reads files."""
    stars, days = progress_of(home, profile_id).best, {}
    for level_id, first in home.profiles.player_document(profile_id, TRIES).value.first.items():
        if day := day_called(game, level_id):
            kept = first.score is not None and home.matches.was_begun_on(first.match_id, day)
            days[day] = Day(first, stars.get(level_id, 0), kept)
    return days


def streak(days: Mapping[date, Day], today: date) -> int:
    """It stands until today is over."""
    kept = _kept(days)
    return _run_up_to(kept, today if today in kept else today - _DAY)


def longest_streak(days: Mapping[date, Day]) -> int:
    kept = _kept(days)
    return max((_run_up_to(kept, day) for day in kept if day + _DAY not in kept), default=0)


def _kept(days: Mapping[date, Day]) -> set[date]:
    return {when for when, day in days.items() if day.kept}


def _run_up_to(kept: set[date], last: date) -> int:
    length = 0
    while last - length * _DAY in kept:
        length += 1
    return length
