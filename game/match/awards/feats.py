"""What a player can be given an award for, and the feats that every game has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.match.steps import Rounds, Step
from game.rules.events import Drew, Event, Laid, Passed
from game.rules.game import AnyRules, Card


class Title(StrEnum):
    COLLECTOR = auto()
    BIG_HANDS = auto()
    PATIENCE = auto()
    COMEBACK = auto()
    SO_CLOSE = auto()
    ON_A_ROLL = auto()
    BUSY_BEE = auto()
    ICEBREAKER = auto()
    LONG_RUN = auto()
    GATEKEEPER = auto()
    OPENER = auto()
    TIDY = auto()
    LUCKY = auto()
    BEST_PAIR = auto()
    MATCHMAKER = auto()
    TWISTER = auto()
    DAYDREAMER = auto()
    TOWN_CRIER = auto()


class Feat(NamedTuple):
    title: Title
    seat: int
    #: What its sentence counts. Of two feats of one title, the higher is the greater.
    number: int
    #: How much it is worth telling. An everyday feat has about 1.
    worth: float
    cards: tuple[Card, ...] = ()
    #: The cards of others that were stuck behind a card held back.
    blocked: int = 0


def seats_of(rounds: Rounds, kind: type[Event]) -> Iterator[int]:
    """Once for each event of this kind."""
    return (event.seat for steps in rounds for step in steps for event in step.events if type(event) is kind)


def counted(title: Title, seats: Iterable[int], least: int, everyday: float) -> Iterator[Feat]:
    """For each seat that is named at least so often."""
    for seat, number in Counter(seats).items():
        if number >= least:
            yield Feat(title, seat, number, number / everyday)


def common_feats(rules: AnyRules, rounds: Rounds) -> Iterator[Feat]:
    laid = [event for steps in rounds for step in steps for event in step.events if isinstance(event, Laid)]
    cards = (event.seat for event in laid for _card in event.cards)
    yield from counted(Title.BUSY_BEE, cards, 2, 4 * rules.hand_size * len(rounds))
    yield from counted(Title.COLLECTOR, seats_of(rounds, Drew), 2, 14 * len(rounds))
    yield from counted(Title.PATIENCE, seats_of(rounds, Passed), 2, 7 * len(rounds))
    if laid:
        yield Feat(Title.ICEBREAKER, laid[0].seat, 1, 0.2, laid[0].cards[-1:])
    for steps in rounds:
        yield from _by_hand_sizes(rules, steps)
        yield from _rolls(steps)


def _by_hand_sizes(rules: AnyRules, steps: Sequence[Step]) -> Iterator[Feat]:
    sizes = [[hand.bit_count() for hand in step.after.hands] for step in steps]
    last = steps[-1].after
    for seat in range(rules.seats):
        most = max(counts[seat] for counts in sizes)
        if most >= rules.hand_size + 3:
            yield Feat(Title.BIG_HANDS, seat, most, (most - rules.hand_size) / 8)
        behind = max(counts[seat] - min(counts) for counts in sizes)
        if seat in rules.result(last).winners:
            if behind >= 3:
                yield Feat(Title.COMEBACK, seat, behind, behind / 4)
        elif sizes[-1][seat] == 1:
            yield Feat(Title.SO_CLOSE, seat, 1, 1.2, rules.hand(last, seat))


def _rolls(steps: Sequence[Step]) -> Iterator[Feat]:
    """Cards laid one after another with no draw or pass of the seat's own between them."""
    rolls: Counter[int] = Counter()
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Drew | Passed):
            rolls[event.seat] = 0
        elif isinstance(event, Laid):
            rolls[event.seat] += len(event.cards)
            if (number := rolls[event.seat]) >= 3:
                yield Feat(Title.ON_A_ROLL, event.seat, number, min(1, number / 12))
