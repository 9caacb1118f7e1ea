"""How many seasons a player spends in a room of the cup: `python -m game.lab.cup_odds`."""

import argparse
from statistics import mean

from game.match.catalogue import GAMES, TITLES, rules_for
from game.match.cup.draw import members, season_after, season_in
from game.match.cup.season import ROOMS, TOP_ROOM, Outcome, Season, thrown
from game.match.rating import chance
from game.match.round_length import round_length
from game.rules.dice import Dice

_CAREERS = 300
_LEADS = (-100, 0, 100)


def played_out(season: Season, rating: float, dice: Dice) -> Season:
    """The player's matches are thrown from the ratings, like the rivals' own."""
    while not season.is_over:
        odds = chance(rating, season.rivals[season.opponent_on(season.day)].rating)
        lead = thrown(odds, season.rounds_on(season.day), dice)
        season = season.dealt(season.day, "match").credited("match", lead)
    return season


def seasons_needed(game: str, room: int, lead: int, dice: Dice) -> int:
    """For promotion or the title, by a player who is rated `lead` above the room's mean."""
    rating = mean(member.rating(game) for member in members(game, room)) + lead
    season, count = season_in(game, room, dice.below(2**32)), 1
    while (season := played_out(season, rating, dice)).outcome is Outcome.STAYS:
        season, count = season_after(game, season, dice.below(2**32)), count + 1
    return count


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    dice = Dice("cup odds")
    for game, title in TITLES.items():
        tables = (rules_for(game, 2, rules) for _rooms, rules in GAMES[game].house_rules)
        lengths = [round_length(table).times_usual for table in tables]
        print(f"{title}: the house rules make a round {min(lengths):.2f} to {max(lengths):.2f} times as long")
        for goal, rooms in (("promotion", range(TOP_ROOM)), ("the title", range(TOP_ROOM, ROOMS))):
            for lead in _LEADS:
                counts = sorted(
                    seasons_needed(game, room, lead, dice) for room in rooms for _ in range(_CAREERS)
                )
                print(
                    f"{title}, {goal}, rated {lead:+}: {mean(counts):.1f} seasons; "
                    f"{counts.count(1) / len(counts):.0%} at once, "
                    f"nine in ten within {counts[len(counts) * 9 // 10]}"
                )


if __name__ == "__main__":
    main()
