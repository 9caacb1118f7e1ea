"""Tables for one person against the cast."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from game.ai.cast import Character
from game.match.rating import ladder
from game.match.record import Record
from game.match.seats import Seat
from game.storage.home import Home
from game.storage.levels import quick_start
from game.storage.players.ratings import ratings_of
from game.storage.players.rivalries import Rivalry, rivalries_of

#: So many of the cast count as near the player.
_NEAR = 5


def table_with(game: str, player: Seat, rivals: Iterable[Character]) -> Record:
    """By the rules of the quick table."""
    seats = (player, *(Seat(rival.name, rival.bot, rival.id) for rival in rivals))
    return replace(quick_start(game).record(player), seats=seats, level=None)


def nearest(game: str, rating: int) -> list[Character]:
    return sorted(ladder(game), key=lambda character: abs(character.rating(game) - rating))[:_NEAR]


def quick_table(home: Home, game: str, player: Seat, chance: Random) -> Record:
    """A newcomer gets the table as it ships. Anyone else gets rivals near their rating, but not the last."""
    first, ratings = quick_start(game), ratings_of(home, player.profile)
    if game not in ratings.games and not rivalries_of(home, player.profile, game):
        return first.record(player)
    last = {duel.character for entry in ratings.games.get(game, ())[-1:] for duel in entry.duels}
    near = nearest(game, ratings.rating(game))
    chance.shuffle(near)
    near.sort(key=lambda character: (character.id == player.portrait, character.id in last))
    return table_with(game, player, near[: len(first.opponents)])


def next_rival(game: str, rating: int, rivalries: Mapping[str, Rivalry]) -> Character:
    """The nearest who has never been beaten, or else the nearest."""
    near = nearest(game, rating)
    return next((one for one in near if not rivalries.get(one.id, Rivalry()).beaten), near[0])
