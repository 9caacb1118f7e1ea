"""The chapters that only Vri Åtter has."""

from collections.abc import Iterator, Sequence

from game.match.steps import Step
from game.match.story.chapters import Chapter, Plot, laid_in
from game.rules.events import Drew
from game.rules.game import CATCH, DRAW
from game.rules.vri.cards import is_eight
from game.rules.vri.play import Vri
from game.rules.vri.state import Play


def vri_chapters(rules: Vri, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
    lays = [(position, laid_in(step)) for position, step in enumerate(steps) if step.seat == winner]
    pairs = [(position, cards) for position, cards in lays if len(cards) == 2]
    if len(pairs) > 1:
        yield Chapter(Plot.PAIRS, pairs[0][0], winner, len(pairs) / 2.5, pairs[0][1], (len(pairs),))
    if not steps[-1].after.hands[winner]:
        end, cards = lays[-1]
        if len(cards) == 2:
            yield Chapter(Plot.OUT_PAIR, end, winner, 1.2, (*cards, steps[end].before.pile[-1]))
        elif is_eight(cards[0]) and all(cards[0] in rules.hand(step.before, winner) for step in steps):
            yield Chapter(Plot.OUT_SAVED_EIGHT, end, winner, 1.3, cards)
    for position, step in enumerate(steps):
        # What comes late has more to do with the result.
        lateness = position / len(steps)
        if step.move == CATCH:
            if drawn := sum(isinstance(event, Drew) for event in step.events):
                yield Chapter(Plot.CAUGHT, position, step.seat, 2 + lateness, numbers=(drawn,))
        elif step.seat == winner and step.move == DRAW:
            yield from _good_draw(rules, steps, position, lateness)
        elif step.seat != winner and step.before.hands[step.seat].bit_count() == 1:
            yield from _stall(rules, steps, position, lateness)


def _good_draw(rules: Vri, steps: Sequence[Step], position: int, lateness: float) -> Iterator[Chapter]:
    seat, before, _move, after, _events = steps[position]
    [card] = set(rules.hand(after, seat)) - set(rules.hand(before, seat))
    laid = laid_in(steps[position + 1]) if position + 1 < len(steps) else ()
    if card in laid and len(laid) == 2:
        cards = card, laid[laid[0] == card]
        yield Chapter(Plot.DREW_PAIR, position + 1, seat, 1 + lateness, cards)
    elif is_eight(card):
        yield Chapter(Plot.DREW_EIGHT, position, seat, 0.5 + lateness, (card,))


def _stall(rules: Vri, steps: Sequence[Step], position: int, lateness: float) -> Iterator[Chapter]:
    """A loser is in turn with one card, and it does not fit."""
    seat, before, *_rest = steps[position]
    if len(rules.legal(before)) > 1:
        return
    held = rules.hand(before, seat)
    top = next((step for step in reversed(steps[:position]) if laid_in(step)), None)
    twist = Play.parse(top.move).twist if top else None
    if top and twist and top.seat != seat:
        yield Chapter(Plot.TWISTED_AWAY, position, seat, 2 + lateness, held, rival=top.seat, suit=twist)
    else:
        yield Chapter(Plot.STALLED, position, seat, 1.5 + lateness, (*held, before.pile[-1]))
