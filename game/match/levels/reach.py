"""Refuses a goal or a star that the level itself rules out.

Every bound is safe: what passes may still be out of reach, but what is refused could never be won.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.match.fields import inside
from game.match.levels.conditions import AT_MOST, Condition, Kind
from game.match.levels.habits import Habit
from game.match.levels.least_needed import Start, least_needed
from game.match.levels.level import PLAYER, Level
from game.match.seats import Seat
from game.match.session import Session
from game.rules.elfer.cards import number_of
from game.rules.errors import BadInput, Message
from game.rules.game import AnyRules, Card
from game.rules.vri.play import Vri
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
    most = _most_in_a_match(rules, start)
    for kind, number, card in conditions:
        asked[kind] = (min if kind in AT_MOST else max)(asked.get(kind, number), number)
        if isinstance(rules, Vri) and (option := _option_lacking(kind, rules)):
            yield Message("'{kind}' needs {option} in the rules", kind=kind, option=option)
        if card:
            yield from _force_faults(card, level, rules, start)
        if number > most.get(kind, number):
            yield Message(
                "'{kind}' cannot be {number}: these cards allow at most {most}",
                kind=kind,
                number=number,
                most=most[kind],
            )
    for kind, least, causes in least_needed(asked, rules, start):
        if kind in asked and asked[kind] < least:
            yield Message(
                "'{kind}' allows {number}, but it takes at least {least} for {causes}",
                kind=kind,
                number=asked[kind],
                least=least,
                causes=", ".join(f"'{cause}'" for cause in causes if cause in asked) or "'rules'",
            )


def _option_lacking(kind: Kind, rules: Vri) -> str:
    if kind is Kind.PRODUCTS and "×" not in rules.signs:
        return 'pairs = "all"'
    if kind in (Kind.PAIRS, Kind.SUMS, Kind.DIFFERENCES) and not rules.signs:
        return 'pairs = "add-subtract"'
    return "per_mille = true" if kind is Kind.PER_MILLE and not rules.options["per_mille"] else ""


def _force_faults(card: Card, level: Level, rules: AnyRules, start: Start) -> Iterator[Message]:
    if not isinstance(rules, Vri):
        if card in (*start.table, *(start.hand or ())):
            yield Message("'force': {card} is on the table or in the player's own hand", card=card)
    elif all(
        rival.habit is Habit.HOARDER and not any(card in Play.parse(move).cards for move in rival.moves)
        for rival in level.opponents
    ):
        yield Message("'force': no opponent lays {card}, since a hoarder lays only its 'moves'", card=card)


def _most_in_a_match(rules: AnyRules, start: Start) -> dict[Kind, int]:
    if isinstance(rules, Vri):
        # The pile comes back as stock, so all but its top card can be drawn, and again and again.
        return {Kind.RIVALS_LEFT: rules.rounds * (len(rules.cards) - 1)}
    others = (card for card in rules.cards if card not in (*start.table, *(start.hand or ())))
    dearest = sorted(map(number_of, others), reverse=True)[: start.rivals + start.stock]
    own = start.held + start.stock
    # Someone lays or draws a card in every lap of the table.
    laps = start.rivals + own + start.stock
    return {
        Kind.RUN: own,
        Kind.HOLDS: rules.rounds * (own - 1),
        Kind.RIVALS_LEFT: rules.rounds * sum(dearest),
        Kind.STUCK: rules.rounds * laps * (rules.seats - 1),
    }
