"""The chapters that only Elfer Raus has."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.ai.elfer.reach import free_run
from game.match.held_back import holds, stuck_behind
from game.match.steps import Step
from game.match.story.chapters import Chapter, Plot
from game.rules.elfer.cards import BIT
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferState
from game.rules.game import DRAW, Card

_LEAST_RUN = 3
_LEAST_FREED = 2
_LEAST_HELD = 2


def elfer_chapters(rules: Elfer, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
    last_turn = list(takewhile(lambda step: step.move != END, reversed(steps)))[::-1]
    run = [step.move for step in last_turn if step.move in BIT]
    if len(run) >= _LEAST_RUN:
        yield Chapter(Plot.OUT_RUN, len(steps) - 1, winner, len(run) / 3, (run[-1],), (len(run),))
    yield from _blocks(rules, steps, winner, last_turn[0].before)
    yield from _openings(rules, steps, winner)


def _blocks(rules: Elfer, steps: Sequence[Step], winner: int, at_last: ElferState) -> Iterator[Chapter]:
    latest = {hold.card: hold for hold in holds(rules, steps)}
    for position, seat, card, turns, stuck in latest.values():
        if turns < _LEAST_HELD or not stuck:
            continue
        worth, numbers = (turns + stuck) / 7, (turns, stuck)
        if at_last.hands[winner] & BIT[card] and _stops_everyone(rules, at_last, card, winner):
            yield Chapter(Plot.WINNING_BLOCK, position, seat, 2 + worth, (card,), numbers[:1])
        else:
            worth /= 1 if seat == winner else 2
            yield Chapter(
                Plot.BLOCK, position, seat, worth, (card,), numbers, 1 - seat if rules.seats == 2 else None
            )


def _stops_everyone(rules: Elfer, state: ElferState, card: Card, holder: int) -> bool:
    stuck = stuck_behind(rules, state, card, holder)
    return all(hand & stuck for seat, hand in enumerate(state.hands) if seat != holder)


def _openings(rules: Elfer, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
    """The cards that let the winner lay more of their hand without help."""

    def waiting(state: ElferState) -> int:
        hand = state.hands[winner]
        return (hand & ~free_run(rules, hand, state.table, state.centre)).bit_count()

    for position, (seat, before, move, after, _events) in enumerate(steps):
        if not before.table or (freed := waiting(before) - waiting(after)) < 1:
            continue
        is_last = not waiting(after)
        if move == DRAW and (is_last or freed >= _LEAST_FREED):
            plot, worth = (Plot.LAST_GAP_DRAWN, 2.0) if is_last else (Plot.KEY_DRAW, freed / 2.5)
            yield Chapter(plot, position, seat, worth, before.stock[:1], () if is_last else (freed,))
        elif is_last and rules.legal(before) != [move]:
            # Whether to lay it was a mistake is for the analysis to say, so this is told of the winner.
            yield Chapter(Plot.WAY_OPENED, position, winner, 1.5, (move,))
        elif is_last:
            plot = Plot.DREW_FOR_RIVAL if before.draws and not before.laid else Plot.HAD_TO_GIVE_WAY
            yield Chapter(plot, position, seat, 1.5, (move,), rival=winner)
