"""The feats of Elfer Raus."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.match.awards.feats import Feat, Rounds, Step, Title, counted, seats_of
from game.rules.elfer.cards import BIT, cards_of, colour_of, number_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferState, TurnedOver
from game.rules.game import Card


def elfer_feats(rules: Elfer, rounds: Rounds) -> Iterator[Feat]:
    lays = [step for steps in rounds for step in steps if step.move in BIT]
    openers = (step.seat for step in lays if number_of(step.move) == step.after.centre and not rules.prelaid)
    yield from counted(Title.OPENER, openers, 2, 2.5 * len(rounds))
    yield from counted(Title.TIDY, seats_of(rounds, TurnedOver), 2, 3 * len(rounds))
    lucky = (step.seat for step in lays if step.before.draws and not step.before.laid)
    yield from counted(Title.LUCKY, lucky, 2, 4 * len(rounds))
    for steps in rounds:
        yield from _runs(steps)
        yield from _cards_held_back(rules, steps)


def _runs(steps: Sequence[Step]) -> Iterator[Feat]:
    run: list[Card] = []
    for step in steps:
        if step.move not in BIT:
            run = []
            continue
        card = step.move
        follows = (
            run and colour_of(run[-1]) == colour_of(card) and abs(number_of(run[-1]) - number_of(card)) == 1
        )
        run = [*run, card] if follows else [card]
        if len(run) >= 3:
            yield Feat(Title.LONG_RUN, step.seat, len(run), len(run) / 3, (run[0], card))


def _cards_held_back(rules: Elfer, steps: Sequence[Step]) -> Iterator[Feat]:
    """Counts the turns that a seat ended by choice with a card that fitted."""
    turns: Counter[Card] = Counter()
    for seat, state, move, *_rest in steps:
        if move != END or state.closed:
            continue
        for card in cards_of(state.hands[seat] & rules.fitting(state.table, state.centre)):
            turns[card] += 1
            if turns[card] >= 2 and (blocked := stuck_behind(rules, state, card, seat).bit_count()):
                yield Feat(Title.GATEKEEPER, seat, turns[card], (turns[card] + blocked) / 5, (card,), blocked)


def stuck_behind(rules: Elfer, state: ElferState, card: Card, holder: int) -> int:
    """The mask of the cards in other hands that can never be laid without this one."""
    reached = state.table
    while more := rules.fitting(reached, state.centre) & ~BIT[card]:
        reached |= more
    return (sum(state.hands) - state.hands[holder]) & ~reached
