"""Every table that can be set: each game, number of seats and mix of options."""

import random
from itertools import product

from game.match.catalogue import TITLES, options_of, rules_for
from game.rules.errors import BadInput
from game.rules.game import SEATS


def can_be_dealt(game, seats, options):
    try:
        return bool(rules_for(game, seats, options))
    except BadInput:
        return False


def every_table(game):
    choices = {option.key: option.choices for option in options_of(game)}
    # These two change no other rule, so they take turns instead of multiplying the rest.
    apart = {key: choices.pop(key) for key in ("rounds", "hourglass") if key in choices}
    chance = random.Random(game)
    for seats, *values in product(SEATS, *choices.values()):
        options = dict(zip(choices, values, strict=True))
        options |= {key: chance.choices(offered[:2], (3, 1))[0] for key, offered in apart.items()}
        if can_be_dealt(game, seats, options):
            yield game, seats, options


TABLES = [table for game in TITLES for table in every_table(game)]


def named(table):
    game, seats, options = table
    return "-".join(map(str, (game, seats, *options.values())))
