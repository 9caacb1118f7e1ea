"""Vri Åtter."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from game.match.awards.feats import Feat
from game.match.awards.vri import vri_feats
from game.match.conditions import Kind
from game.match.games import vri_moments
from game.match.games.game import Game, Preset
from game.match.games.vri_bounds import VriBounds
from game.match.own_deck import NAMES
from game.match.shipped_decks import shipped_deck
from game.match.steps import Rounds, Step
from game.match.story.chapters import Chapter
from game.match.story.vri import vri_chapters
from game.rules.errors import BadInput, Message
from game.rules.events import Event, Laid
from game.rules.game import DRAW, Card, Move, View
from game.rules.vri.cards import Deck, is_eight
from game.rules.vri.faces import Unit
from game.rules.vri.play import Vri
from game.rules.vri.state import PASS, Caught, Paired, Play, TimedOut, Twisted, VriView
from game.rules.vri.tables import Tables

_SIGNS = {"+": Kind.SUMS, "−": Kind.DIFFERENCES, "×": Kind.PRODUCTS, "÷": Kind.PRODUCTS}


class VriGame(Game[Vri]):
    title = "Vri Åtter"
    rules = Vri
    bounds = VriBounds
    is_maths = True
    presets = (
        Preset("first", {"pairs": "none", "per_mille": False}, "novice", deck="easy"),
        Preset("classic", {}, "casual"),
        Preset("classroom", {}, "novice", classroom=True),
        Preset("party", {"decks": "blue+yellow", "eight_suits": True, "play_on": True}, "casual"),
        Preset("challenge", {"rounds": 3, "pairs": "all", "hourglass": 60}, "expert"),
    )
    daily_table: Mapping[str, Any] = {"rules": {"rounds": 3}, "stars": {"pairs": 6, "rounds": 2}}
    house_rules = (
        (range(2), {"per_mille": False}),
        (range(1), {"per_mille": False, "pairs": "none"}),
        (range(2), {"per_mille": False, "decks": "blue+yellow"}),
        (range(1, 4), {"decks": "blue+yellow"}),
        (range(1, 4), {"pairs": "all"}),
        (range(2, 4), {"pairs": "all", "decks": "blue+yellow"}),
        (range(2, 4), {"hourglass": 60}),
        (range(3, 4), {"pairs": "all", "hourglass": 45}),
    )
    league_rounds = 3
    own_conditions = frozenset(
        {Kind.EQUALS, Kind.PAIRS, Kind.THIRDS, Kind.PER_MILLE, Kind.TWISTS, Kind.SINGLES, Kind.LAPSES}
    ).union(_SIGNS.values())
    idle_moves = (DRAW, PASS)
    draws_freely = True
    card_example = Message("H3, DJ or C10")

    def build_rules(self, seats: int, options: Mapping[str, object], deck: Deck | None) -> Vri:
        # By name, so that the order of a file's rows changes no deal and sorts no hand by value.
        first = (
            shipped_deck("blue") if deck is None else sorted(deck, key=lambda card: NAMES.index(card.name))
        )
        return Vri(seats, options, (*first, *shipped_deck("yellow")))

    def plug_in_extras(self, view: View) -> dict[str, Any]:
        assert isinstance(view, VriView)
        return {"suit": view.suit, "values": dict(_values(_tables(view)))}

    def deeds(self, before: View, move: Move, events: Sequence[Event]) -> Iterator[Kind]:
        for event in events:
            if event.seat != before.seat:
                continue
            if isinstance(event, Paired):
                yield from (Kind.PAIRS, _SIGNS[event.equation.sign])
            elif isinstance(event, Twisted):
                yield Kind.TWISTS
            elif isinstance(event, Caught | TimedOut):
                yield Kind.LAPSES
            elif isinstance(event, Laid):
                yield from _arithmetic(_tables(before), event.cards, before.table[-1])

    def feats(self, rules: Vri, rounds: Rounds) -> Iterator[Feat]:
        return vri_feats(rules, rounds)

    def chapters(self, rules: Vri, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
        return vri_chapters(rules, steps, winner)

    def moments(self, view: View, events: Sequence[Event]) -> Iterator[Event]:
        return vri_moments.moments(_tables(view), view, events)

    def knows_move(self, rules: Vri, move: Move) -> bool:
        cards, twist = Play.parse(move)
        is_play = len(cards) <= 2 and set(cards) <= set(rules.cards)
        return move in self.idle_moves or (is_play and twist in (None, *rules.tables.suits))

    def cards_named(self, word: str) -> tuple[Card, ...]:
        return (word,)

    def table_and_start(self, rules: Vri, named: tuple[Card, ...]) -> tuple[tuple[Card, ...], Card]:
        if not named:
            raise BadInput(Message("'table' is missing: it names the pile, the top card last"))
        return named[:-1], named[-1]


def _tables(view: View) -> Tables:
    assert isinstance(view.rules, Vri)
    return view.rules.tables


@lru_cache(maxsize=1)
def _values(tables: Tables) -> dict[str, str]:
    return {name: str(card.value) for name, card in tables.card.items()}


def _arithmetic(tables: Tables, names: tuple[Card, ...], top: Card) -> Iterator[Kind]:
    cards, target = [tables.card[name] for name in names], tables.card[top]
    if len(cards) == 1:
        yield Kind.SINGLES
        if is_eight(names[0]) or cards[0].value != target.value:
            return
        yield Kind.EQUALS
    if any(card.value.denominator % 3 == 0 for card in cards):
        yield Kind.THIRDS
    if any(card.face.unit is Unit.PER_MILLE for card in (*cards, target)):
        yield Kind.PER_MILLE
