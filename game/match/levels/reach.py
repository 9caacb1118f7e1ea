"""Refuses a goal or a star that the level itself rules out.

Every bound is safe: what passes may still be out of reach, but what is refused could never be won.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from game.match.catalogue import GAMES
from game.match.conditions import AT_MOST, Condition, Kind
from game.match.fields import inside
from game.match.games.bounds import Bounds, Need, Start
from game.match.levels.habits import Habit
from game.match.levels.level import PLAYER, Level
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput, Message
from game.rules.game import AnyRules, Card
from game.rules.vri.state import Play


def check_reach(level: Level) -> None:
    """For a level's file only: a save that carries such a level must still open."""
    session = Session.resume(level.record(Seat("")))
    rules, view = session.rules, session.view(PLAYER)
    is_fixed = level.is_puzzle or (level.deal_number is not None and rules.rounds == 1)
    held = len(view.hand)
    start = Start(held, sum(view.counts) - held, view.stock, view.table, view.hand if is_fixed else None)
    # A star is given only with the goal, but needs no other star.
    for place, star in (("goal", ()), *(("stars", (star,)) for star in level.stars)):
        with inside(place):
            if fault := next(_faults((*level.goal, *star), level, rules, start), None):
                raise BadInput(fault)


def _faults(
    conditions: Sequence[Condition], level: Level, rules: AnyRules, start: Start
) -> Iterator[Message]:
    asked: Counter[Kind] = Counter()
    bounds = GAMES[level.game].bounds(rules, start)
    most = bounds.most_in_a_match()
    for kind, number, card in conditions:
        asked[kind] = (min if kind in AT_MOST else max)(asked.get(kind, number), number)
        if option := bounds.option_lacking(kind):
            yield Message("'{kind}' needs {option} in the rules", kind=kind, option=option)
        if card:
            yield from _force_faults(card, level, bounds)
        if number > most.get(kind, number):
            yield Message(
                "'{kind}' cannot be {number}: these cards allow at most {most}",
                kind=kind,
                number=number,
                most=most[kind],
            )
    for kind, least, causes in _least_needed(asked, rules, bounds):
        if kind in asked and asked[kind] < least:
            yield Message(
                "'{kind}' allows {number}, but it takes at least {least} for {causes}",
                kind=kind,
                number=asked[kind],
                least=least,
                causes=", ".join(f"'{cause}'" for cause in causes if cause in asked) or "'rules'",
            )


def _least_needed(asked: Counter[Kind], rules: AnyRules, bounds: Bounds[Any]) -> Iterator[Need]:
    yield Need(Kind.TURNS, asked[Kind.ROUNDS], (Kind.ROUNDS,))
    if not rules.options.get("play_on"):
        # The opponents may have a lap before the player's first turn of each round.
        yield Need(Kind.TURNS, ceil(asked[Kind.STUCK] / (rules.seats - 1)) - rules.rounds, (Kind.STUCK,))
    yield from bounds.least_needed(asked)


def _force_faults(card: Card, level: Level, bounds: Bounds[Any]) -> Iterator[Message]:
    if bounds.out_of_play(card):
        yield Message("'force': {card} is on the table or in the player's own hand", card=card)
    elif GAMES[level.game].draws_freely and all(
        rival.habit is Habit.HOARDER and not any(card in Play.parse(move).cards for move in rival.moves)
        for rival in level.opponents
    ):
        yield Message("'force': no opponent lays {card}, since a hoarder lays only its 'moves'", card=card)
