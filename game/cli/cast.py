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
            games = (f"{TITLES[game]} {ratings[game]:>4}: {habits[game]}" for game in TITLES)
            console.say(f"{character.id:<8}{character.bot:<8}{'  '.join(games)}")
    return console.SUCCESS
