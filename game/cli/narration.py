"""A record in plain English: a line for each turn or shout, numbered by its first move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.session import Session
from game.rules.elfer.state import TurnedOver
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.rules.game import AnyRules, Card
from game.rules.vri.pairs import Equation
from game.rules.vri.play import Vri
from game.rules.vri.state import Blocked, Called, Caught, Paired, TimedOut, Twisted

_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_SUITS |= {"yS": "acorns", "yH": "bells", "yD": "leaves", "yC": "moons"}
_PHRASES: dict[type[Event], str] = {
    Reshuffled: "shuffles the pile into a new stock",
    Passed: "passes",
    WentOut: "goes out",
    Called: 'calls "one card left"',
    Caught: "is caught with one card left",
    TimedOut: "runs out of time",
    Blocked: "the round is blocked",
}


def narrate(record: Record) -> Iterator[str]:
    """Raises BadInput at the first fault in the record."""
    session = Session(record)
    rules = session.rules
    names = [seat.name or f"Seat {number}" for number, seat in enumerate(record.seats)]
    yield f"{TITLES[record.game]}: {_listed(names)}"
    yield "Rules: " + ", ".join(f"{key}={value}".lower() for key, value in rules.options.items())
    told: list[Event] = []
    first_move, turn = 0, None
    for events in session.retrace(record):
        if session.move_number == 0:
            yield from _deal(session, names)
        first_move = first_move if told else session.move_number
        told += events
        shout = any(isinstance(event, Called | Caught) for event in events)
        if told and (shout or session.turn != turn):
            yield _line(rules, names, first_move, told)
            told = []
        turn = session.turn
        if session.round_over:
            yield from _result(session, names)
    if told:
        yield _line(rules, names, first_move, told)
    yield _ending(session, names) if record.rounds else "Nothing has been dealt yet."


def _deal(session: Session, names: Sequence[str]) -> Iterator[str]:
    yield ""
    yield f"Round {session.round_number} of {session.rules.rounds}"
    for seat, name in enumerate(names):
        yield f"  {name} holds {' '.join(session.view(seat).hand)}."
    if table := session.view(None).table:
        yield f"  On the table: {_cards(session.rules, table)}."


def _line(rules: AnyRules, names: Sequence[str], move: int, events: Sequence[Event]) -> str:
    phrases = []
    for kind, group in groupby(events, type):
        alike = list(group)
        if kind is Drew:
            phrases.append("draws a card" if len(alike) == 1 else f"draws {len(alike)} cards")
        elif laid := [card for event in alike if isinstance(event, Laid) for card in event.cards]:
            phrases.append(f"lays {_cards(rules, laid)}")
        else:
            phrases += [_phrase(rules, event) for event in alike]
    return f"{move:>5}. {names[events[0].seat]} {_listed(phrases)}."


def _phrase(rules: AnyRules, event: Event) -> str:
    if isinstance(event, TurnedOver):
        low, high = min(event.cards, key=rules.cards.index), max(event.cards, key=rules.cards.index)
        return f"turns over {low}" if low == high else f"turns over {low} to {high}"
    if isinstance(event, Twisted):
        return f"twists to {_SUITS[event.suit]}"
    if isinstance(event, Paired) and isinstance(rules, Vri):
        return f'says "{_equation(rules, event.equation)}"'
    return _PHRASES[type(event)]


def _equation(rules: Vri, made: Equation) -> str:
    left, right, target = (
        rules.tables.card[card].face._replace(picture="") for card in (made.left, made.right, made.target)
    )
    return f"{left} {made.sign} {right} = {target}"


def _cards(rules: AnyRules, cards: Iterable[Card]) -> str:
    if isinstance(rules, Vri):
        return " with ".join(f"{card} ({rules.tables.card[card].face})" for card in cards)
    return " ".join(cards)


def _result(session: Session, names: Sequence[str]) -> Iterator[str]:
    result = session.results[-1]
    yield f"  {'Cards' if isinstance(session.rules, Vri) else 'Points'} left: {_each(names, result.scores)}."
    if session.rules.options.get("play_on"):
        yield f"  Places: {_each(names, result.places)}."


def _ending(session: Session, names: Sequence[str]) -> str:
    if session.turn is not None:
        return f"The record stops here, with {names[session.turn]} to move."
    standing = "Rounds won" if isinstance(session.rules, Vri) else "Total points"
    totals = f"{standing}: {_each(names, session.rules.totals(session.results))}."
    if session.winners is None:
        return f"{totals} The record stops before round {session.round_number + 1}."
    verb = "wins" if len(session.winners) == 1 else "share"
    return f"{totals} {_listed([names[seat] for seat in session.winners])} {verb} the match."


def _each(names: Sequence[str], figures: Sequence[int]) -> str:
    return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))


def _listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
