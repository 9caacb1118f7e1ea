"""The moments that only Elfer Raus has."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.rules.elfer.cards import BIT, colour_of, mask_of, number_of, span
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferView, TurnedOver
from game.rules.events import Event, Laid
from game.rules.game import DRAW, Card

LEAST_RUN = 4
#: In turns of the seat that lays it.
_LONG_HELD = 6
#: A blocker has at least so many empty places behind it.
_LEAST_BLOCKED = 3


class Run(Event, frozen=True):
    """Neighbours in one row, as they were laid in this turn. Each further card makes a longer one."""

    cards: tuple[Card, ...]


class RowOpened(Event, frozen=True):
    card: Card


class RowFinished(Event, frozen=True):
    """From end to end. A finished side of a row is only `TurnedOver`."""

    card: Card


class LetGo(Event, frozen=True):
    """The card has fitted for so many of the seat's turns, and others wait behind it."""

    card: Card
    turns: int
    freed: tuple[Card, ...]


def moments(rules: Elfer, view: ElferView, events: Sequence[Event]) -> Iterator[Event]:
    if not events or not isinstance(events[0], Laid):
        return
    seat, card = events[0].seat, events[0].cards[0]
    row = span(colour_of(card), 1, rules.highest)
    lying = set(row).intersection(view.table)
    if len(lying) == 1:
        yield RowOpened(seat, card)
    if len(run := _run_to(view, seat, card)) >= LEAST_RUN:
        yield Run(seat, run)
    freed = _behind(card, lying, rules.highest)
    if len(freed) >= _LEAST_BLOCKED and (turns := _turns_held(rules, view, seat, card)) >= _LONG_HELD:
        yield LetGo(seat, card, turns, freed)
    if len(lying) == len(row):
        yield RowFinished(seat, card)
    else:
        yield from (event for event in events if isinstance(event, TurnedOver))


def _behind(card: Card, lying: set[Card], highest: int) -> tuple[Card, ...]:
    sides = (span(colour_of(card), number_of(card), end)[1:] for end in (1, highest))
    return tuple(other for side in sides for other in takewhile(lambda each: each not in lying, side))


def _run_to(view: ElferView, seat: int, card: Card) -> tuple[Card, ...]:
    turn = [move for _seat, move in takewhile(lambda made: made[0] == seat, reversed(view.history))]
    laid = [move for move in reversed(turn) if move in BIT and colour_of(move) == colour_of(card)]
    return tuple(
        other for other in laid if set(span(colour_of(card), number_of(other), number_of(card))) <= set(laid)
    )


def _turns_held(rules: Elfer, view: ElferView, seat: int, card: Card) -> int:
    table, turns = mask_of(view.table), 0
    for mover, move in reversed(view.history):
        table ^= BIT.get(move, 0)
        if (mover, move) == (seat, DRAW):
            # Whoever draws holds nothing that fits, so that turn does not count either.
            return max(0, turns - 1)
        if not rules.fitting(table, view.centre) & BIT[card]:
            break
        turns += (mover, move) == (seat, END)
    return turns
