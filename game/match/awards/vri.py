"""The feats of Vri Åtter."""

from collections.abc import Iterator

from game.match.awards.feats import Feat, Title, counted, seats_of
from game.match.steps import Rounds
from game.rules.vri.play import Vri
from game.rules.vri.state import Called, Caught, Paired, Twisted

_HARDNESS = {"+": 0, "−": 1, "×": 2, "÷": 3}


def vri_feats(rules: Vri, rounds: Rounds) -> Iterator[Feat]:
    yield from counted(Title.MATCHMAKER, seats_of(rounds, Paired), 2, 2.5 * len(rounds))
    yield from counted(Title.TWISTER, seats_of(rounds, Twisted), 1, 2 * len(rounds))
    yield from counted(Title.DAYDREAMER, seats_of(rounds, Caught), 1, 0.6)
    yield from counted(Title.TOWN_CRIER, seats_of(rounds, Called), 2, 2 * len(rounds))
    for event in (event for steps in rounds for step in steps for event in step.events):
        if isinstance(event, Paired):
            left, sign, right, target = event.equation
            faces = (rules.tables.card[card].face for card in (left, right, target))
            spellings = {(face.unit, face.picture, face.fraction is None) for face in faces}
            hardness = 2 * len(spellings) + _HARDNESS[sign]
            yield Feat(Title.BEST_PAIR, event.seat, hardness, 1 + hardness / 6, (left, right, target))
