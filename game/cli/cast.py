"""`elevens cast`: the computer's characters."""

import argparse
import json

from game.ai.cast import CAST
from game.cli import console
from game.match.catalogue import TITLES
from game.words.cast import habit
from game.words.language import Language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print each character as one line of JSON")


def run(args: argparse.Namespace) -> int:
    english = Language("en")
    for character in CAST.values():
        ratings = {game: character.rating(game) for game in TITLES}
        habits = {game: habit(character.id, game, english) for game in TITLES}
        if args.json:
            who = {"id": character.id, "name": character.name, "bot": character.bot}
            print(json.dumps(who | {"rating": ratings, "habit": habits}))
        else:
            rated = "".join(f"{TITLES[game]} {ratings[game]:>4}  " for game in TITLES)
            console.say(
                f"{character.id:<8}{character.bot:<8}{rated}{' / '.join(dict.fromkeys(habits.values()))}"
            )
    return console.SUCCESS
