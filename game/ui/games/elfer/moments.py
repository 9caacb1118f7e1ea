"""How the table answers a good move in Elfer Raus."""

from collections.abc import Callable, Iterable
from functools import partial

from game.match.games.elfer_moments import LetGo, RowFinished, RowOpened, Run
from game.rules.elfer.cards import colour_of, number_of, span
from game.rules.elfer.state import TurnedOver
from game.rules.events import Event, Laid
from game.rules.game import Card
from game.ui.art.elfer_faces import ink_role
from game.ui.drawing.box import Box
from game.ui.games.elfer.effects import LOCK_SECONDS, Counting, Glint
from game.ui.language import current_language
from game.ui.table.beats import Beats
from game.ui.table.moments import onlookers_react
from game.ui.table.stage_state import StageState
from game.words.elfer import cries

_RIPPLE_SECONDS = 0.06
_LANDING_SECONDS = 0.25
_SPARKS_A_CARD = 2

PlaceOf = Callable[[Card], Box]


def perform(beats: Beats, event: Event, highest: int, turn_over: Callable[[Card], object]) -> None:
    if isinstance(event, Laid):
        beats.cue("note", number_of(event.cards[0]) - (highest + 2) // 2)
    elif isinstance(event, TurnedOver):
        beats.dwell(_LANDING_SECONDS)
        beats.cue("side")
        beats.react(event.seat, "happy")
        for card in event.cards:
            beats.beat(partial(turn_over, card), _RIPPLE_SECONDS)


def answer(stage: StageState, moment: Event, highest: int, place_of: PlaceOf) -> None:
    language, effects, floor = current_language(), stage.effects, stage.layout.caption.y

    def row_of(card: Card) -> tuple[Card, ...]:
        return span(colour_of(card), 1, highest)

    def glint(card: Card, along: Iterable[Card], zoom: float, sparks: int, cue: str = "") -> Glint:
        locked, place = isinstance(moment, LetGo), place_of(card)
        places, start = list(map(place_of, along)), LOCK_SECONDS * locked
        # Its label would lie on the run's.
        words = "" if effects.find(Counting) else cries.at_the_row(language, moment)
        made = effects.add(
            Glint(colour_of(card), words, place, places, floor, zoom, locked, seconds=0.8 + start * 0.9), cue
        )
        effects.sparkle(made, start, place.centre, sparks, _ink(card))
        return made

    match moment:
        case Run(cards=cards):
            _count(stage, cards, place_of)
            stage.reactions.add(moment.seat, "happy")
        case RowOpened(card=card):
            glint(card, row_of(card), 0.8, 0, "open")
        case TurnedOver(cards=cards):
            glint(cards[0], cards, 1, 8)
        case RowFinished(card=card):
            glint(card, row_of(card), 1.3, 20)
        case LetGo(card=card, freed=freed):
            made = glint(card, freed, 1, 14, "let_go")
            onlookers_react(stage, made, moment.seat, "happy")


def _ink(card: Card) -> str:
    return f"{ink_role(colour_of(card))}_field"


def _count(stage: StageState, cards: tuple[Card, ...], place_of: PlaceOf) -> None:
    effects, counting = stage.effects, stage.effects.find(Counting)
    if counting is None or not set(counting.cards) <= set(cards):
        counting = effects.add(Counting(stage.layout.caption.y))
        if earlier := effects.find(Glint):
            earlier.words = ""
    for number, card in enumerate(cards, 1):
        if card not in counting.cards:
            age = counting.count(card, place_of(card))
            counting.at(age, partial(stage.kit.audio.play, "count", number + 2))
            if card == cards[-1]:
                effects.sparkle(counting, age, place_of(card).centre, _SPARKS_A_CARD * number, _ink(card))
