"""The feats of Elfer Raus."""

from collections.abc import Iterator, Sequence

from game.match.awards.feats import Feat, Title, counted, seats_of
from game.match.held_back import holds
from game.match.steps import Rounds, Step
from game.rules.elfer.cards import BIT, colour_of, number_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import TurnedOver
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
        for _position, seat, card, turns, stuck in holds(rules, steps):
            if turns >= 2 and stuck:
                yield Feat(Title.GATEKEEPER, seat, turns, (turns + stuck) / 5, (card,), stuck)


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
