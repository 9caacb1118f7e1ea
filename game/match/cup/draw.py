"""The draw of a season: its room, the order of its rivals and its house rules."""

from statistics import mean

from game.ai.cast import CAST, Character
from game.match.catalogue import GAMES
from game.match.cup.season import LEAGUE_DAYS, ROOMS, TOP_ROOM, Member, Season
from game.match.rating import ladder
from game.match.record import Record
from game.match.seats import Seat
from game.rules.dice import Dice


def members(game: str, room: int) -> list[Character]:
    """The weakest first. The top room has the strongest of all."""
    return ladder(game)[-ROOMS * LEAGUE_DAYS :][room * LEAGUE_DAYS : (room + 1) * LEAGUE_DAYS]


def first_room(game: str, rating: int) -> int:
    """The one nearest in strength. The top room has to be earned."""
    strengths = [mean(member.rating(game) for member in members(game, room)) for room in range(TOP_ROOM)]
    return min(range(TOP_ROOM), key=lambda room: abs(strengths[room] - rating))


def season_after(game: str, last: Season, seed: int) -> Season:
    """Nobody goes down, and stamps stay until they are used."""
    room = last.next_room
    return season_in(game, room, seed, last.stamps if room == last.room else 0, last)


def season_in(game: str, room: int, seed: int, stamps: int = 0, last: Season | None = None) -> Season:
    """Its house rules are not those of the `last`."""
    dice, entry = Dice("cup draw", seed), GAMES[game]
    one, two, three = (Member(each.id, each.rating(game)) for each in dice.shuffled(members(game, room)))
    offered = [rules for rooms, rules in entry.house_rules if room in rooms]
    rules = next(rules for rules in dice.shuffled(offered) if last is None or rules != last.house_rules)
    return Season(seed, room, (one, two, three), rules, entry.league_rounds, stamps)


def fixture_table(game: str, season: Season, day: int, player: Seat) -> Record:
    """An ordinary table, with nothing dealt."""
    rival = CAST[season.rivals[season.opponent_on(day)].character]
    options = {**season.house_rules, "rounds": season.rounds_on(day)}
    return Record(game, (player, Seat(rival.name, rival.bot, rival.id)), options)
