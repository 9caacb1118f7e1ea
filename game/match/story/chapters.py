"""What a round's story is made of, and the chapters that every game has."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.match.steps import Step
from game.rules.events import Laid
from game.rules.game import Card

_LEAST_COMEBACK = 4


class Plot(StrEnum):
    BEGAN = auto()
    COMEBACK = auto()
    NEVER_DREW = auto()
    BLOCK = auto()
    WINNING_BLOCK = auto()
    KEY_DRAW = auto()
    LAST_GAP_DRAWN = auto()
    WAY_OPENED = auto()
    HAD_TO_GIVE_WAY = auto()
    DREW_FOR_RIVAL = auto()
    STALLED = auto()
    TWISTED_AWAY = auto()
    CAUGHT = auto()
    DREW_PAIR = auto()
    DREW_EIGHT = auto()
    PAIRS = auto()
    OUT = auto()
    OUT_CLOSE = auto()
    OUT_RUN = auto()
    OUT_PAIR = auto()
    OUT_SAVED_EIGHT = auto()
    NOBODY_OUT = auto()


class Chapter(NamedTuple):
    plot: Plot
    #: Of the move that it is about, so the number of moves before that one.
    position: int
    seat: int
    #: How much it is worth telling. An everyday turn of events has about 1.
    worth: float = 0
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
    #: The second person in its sentence.
    rival: int | None = None
    suit: str = ""


#: The last chapter is one of these.
ENDINGS = frozenset(
    {Plot.OUT, Plot.OUT_CLOSE, Plot.OUT_RUN, Plot.OUT_PAIR, Plot.OUT_SAVED_EIGHT, Plot.NOBODY_OUT}
)


def laid_in(step: Step) -> tuple[Card, ...]:
    return next((event.cards for event in step.events if isinstance(event, Laid)), ())


def common_chapters(steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
    """There is always a beginning and an ending among them."""
    sizes = [[hand.bit_count() for hand in step.before.hands] for step in steps]
    first, end = steps[0].seat, len(steps) - 1
    left = [hand.bit_count() for hand in steps[-1].after.hands]
    yield Chapter(Plot.BEGAN, 0, first, numbers=(sizes[0][first],))
    behind, position = max((counts[winner] - min(counts), index) for index, counts in enumerate(sizes))
    if behind >= _LEAST_COMEBACK:
        leader = sizes[position].index(min(sizes[position]))
        held = sizes[position][winner], sizes[position][leader]
        yield Chapter(Plot.COMEBACK, position, winner, min(1.3, behind / 6), numbers=held, rival=leader)
    if left[winner]:
        yield Chapter(Plot.NOBODY_OUT, end, winner, numbers=(left[winner],))
        return
    if all(not step.after.hands[winner] & ~step.before.hands[winner] for step in steps):
        yield Chapter(Plot.NEVER_DREW, 0, winner, 0.9)
    held, rival = min((count, seat) for seat, count in enumerate(left) if seat != winner)
    plot, worth = (Plot.OUT_CLOSE, 1.1) if held == 1 else (Plot.OUT, 0)
    yield Chapter(plot, end, winner, worth, laid_in(steps[-1])[-1:], (held,), rival)
