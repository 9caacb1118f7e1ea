"""Finds what deserves a cheer or a groan. It is given only what an onlooker knows, so it can leak nothing.

A moment is an event: one of the rules' own, or one that it takes the round so far to see.
"""

from collections.abc import Sequence

from game.match.catalogue import GAMES
from game.rules.events import Drew, Event, Laid, WentOut
from game.rules.game import View

#: A comeback makes up for half a hand, and for at least this many cards.
_LEAST_COMEBACK = 5


class DownToOne(Event, frozen=True):
    """The same whether or not the seat has said so."""


class Comeback(Event, frozen=True):
    """The seat has fewer cards than anyone, and has been far behind since it last had."""

    behind: int


class NobodyOut(Event, frozen=True):
    """The round has ended all the same, and the seat is its first winner."""


def find_moments(view: View, earlier: Sequence[Event], events: Sequence[Event]) -> list[Event]:
    """Those of the move that made `events` and led to `view`, the greatest last."""
    view = view.public()
    found = list(GAMES[view.rules.name].moments(view, events))
    for seat in (event.seat for event in events if isinstance(event, Laid)):
        behind = _made_up(view, seat, [*earlier, *events])
        if not view.counts[seat]:
            found.append(WentOut(seat))
        elif view.counts[seat] == 1:
            found.append(DownToOne(seat))
        if behind >= max(_LEAST_COMEBACK, view.rules.hand_size // 2):
            found.append(Comeback(seat, behind))
    if view.turn is None and all(view.counts):
        found.append(NobodyOut(view.results[-1].winners[0]))
    return found


def last_down_to_one(view: View) -> int | None:
    """Of the seats that hold one card, the one that moved last. Only that one can have a call to make."""
    return next((seat for seat, _move in reversed(view.history) if view.counts[seat] == 1), None)


def _made_up(view: View, seat: int, events: Sequence[Event]) -> int:
    """How far the seat has trailed since it last led. 0 unless it has just taken the lead."""
    counts, most = list(view.counts), 0

    def behind() -> int:
        return counts[seat] - min(count for other, count in enumerate(counts) if other != seat)

    if behind() >= 0:
        return 0
    for event in reversed(events):
        if isinstance(event, Laid | Drew):
            counts[event.seat] += len(event.cards) if isinstance(event, Laid) else -1
            if behind() < 0:
                break
            most = max(most, behind())
    return most
