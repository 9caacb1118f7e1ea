"""The arcade's tiles. A new one is one entry here: each game has room for four, and the shelf for five."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.storage.home import Home
from game.storage.players.puzzles import solving_of
from game.ui.language import _, ngettext
from game.ui.navigator import Navigator
from game.ui.scenes.arcade.standing import Standing
from game.ui.scenes.cup.wording import day_name, room_name


class Tile(NamedTuple):
    #: Of its control. A game's tile gets a dot and the game after it.
    name: str
    title: str
    icon: str
    #: One of the cards' inks.
    ink: str
    press: Callable[[], object]
    #: How far the player has come. The shelf has no room for it.
    note: str = ""


def game_tiles(navigator: Navigator, home: Home, standing: Standing) -> list[Tile]:
    """Asked when the arcade opens or the language changes, so it may read files."""
    game = standing.game
    return [
        Tile("cup", _("The cup"), "crown", "yellow", partial(navigator.cup, game), _cup_note(standing)),
        Tile(
            "daily",
            _("Daily deal"),
            "check" if standing.played_today else "dice",
            "red",
            partial(navigator.calendar, game),
            _daily_note(standing),
        ),
        Tile(
            "puzzles",
            _("Puzzles"),
            "flag",
            "blue",
            partial(navigator.puzzles, game),
            _puzzle_note(home, game),
        ),
        Tile(
            "learn",
            _("Tutorial done") if standing.learnt else _("Learn to play"),
            "check" if standing.learnt else "hint",
            "green",
            partial(navigator.start_tutorial, game),
            _("Play it again") if standing.learnt else _("In three minutes"),
        ),
    ]


def shelf_tiles(navigator: Navigator) -> list[Tile]:
    """What belongs to neither game."""
    return [
        Tile("rush", _("Rush"), "play", "orange", navigator.rush),
        Tile("cabinet", _("Cabinet"), "star", "plum", navigator.cabinet),
        Tile("statistics", _("Statistics"), "chart", "teal", navigator.statistics),
        Tile("scores", _("High scores"), "crown", "teal", navigator.high_scores),
        Tile("own", _("Own levels"), "book", "teal", navigator.own_levels),
    ]


def days_in_a_row(count: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", count).format(count=count)


def _puzzle_note(home: Home, game: str) -> str:
    solving = solving_of(home, home.settings.profile, game)
    if solving.streak > 1:
        return _("Streak {count}").format(count=solving.streak)
    return (
        _("Rating {rating}").format(rating=round(solving.rating))
        if solving.tried
        else _("They never run out")
    )


def _cup_note(standing: Standing) -> str:
    season = standing.season
    if season is None:
        return _("A season at the club")
    is_under_way = season.fixtures and not season.is_over
    return day_name(season, season.day) if is_under_way else room_name(season.next_room)


def _daily_note(standing: Standing) -> str:
    if standing.streak > 1:
        return days_in_a_row(standing.streak)
    return _("Played today") if standing.played_today else _("New cards every day")
