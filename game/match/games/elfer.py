"""Elfer Raus."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.match.awards.elfer import elfer_feats
from game.match.awards.feats import Feat
from game.match.conditions import Kind
from game.match.games import elfer_moments
from game.match.games.elfer_bounds import ElferBounds
from game.match.games.game import Game, Preset
from game.match.steps import Rounds, Step
from game.match.story.chapters import Chapter
from game.match.story.elfer import elfer_chapters
from game.rules.elfer.cards import cards_of, span
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferView
from game.rules.errors import BadInput, Message
from game.rules.events import Event
from game.rules.game import DRAW, Card, Move, View

_RUN = re.compile(r"([RYGB])([0-9]{1,2})[-–]\1?([0-9]{1,2})")


class ElferGame(Game[Elfer]):
    title = "Elfer Raus"
    rules = Elfer
    bounds = ElferBounds
    is_maths = False
    presets = (
        Preset("first", {"rounds": 1}, "novice"),
        Preset("classic", {}, "casual"),
        Preset("junior", {"rounds": 1, "layout": "junior"}, "novice"),
        Preset("outside-in", {"layout": "outside-in"}, "casual"),
        Preset("challenge", {"rounds": 5}, "master"),
    )
    daily_table: Mapping[str, Any] = {"stars": {"stuck": 8, "rivals_left": 60}}
    house_rules = (
        (range(4), {"after_draw": "continue"}),
        (range(4), {"start": "10"}),
        (range(4), {"start": "12"}),
        (range(4), {"layout": "outside-in"}),
        (range(1, 4), {"start": "chosen"}),
        (range(1, 4), {"start": "10", "after_draw": "continue"}),
        (range(1, 4), {"start": "12", "after_draw": "continue"}),
        (range(1, 4), {"layout": "outside-in", "after_draw": "continue"}),
        (range(2, 4), {"start": "chosen", "after_draw": "continue"}),
    )
    league_rounds = 1
    own_conditions = frozenset({Kind.RUN, Kind.HOLDS})
    idle_moves = (DRAW, END)
    draws_freely = False
    card_example = Message("R7 or a run such as R7-12")

    def build_rules(self, seats: int, options: Mapping[str, object], deck: object) -> Elfer:
        if deck is not None:
            raise BadInput(Message("Elfer Raus cannot be played with a maths deck"))
        return Elfer(seats, options)

    def plug_in_extras(self, view: View) -> dict[str, Any]:
        return {}

    def deeds(self, before: View, move: Move, events: Sequence[Event]) -> Iterator[Kind]:
        if move == END and len(before.legal) > 1:
            yield Kind.HOLDS

    def feats(self, rules: Elfer, rounds: Rounds) -> Iterator[Feat]:
        return elfer_feats(rules, rounds)

    def chapters(self, rules: Elfer, steps: Sequence[Step], winner: int) -> Iterator[Chapter]:
        return elfer_chapters(rules, steps, winner)

    def moments(self, view: View, events: Sequence[Event]) -> Iterator[Event]:
        assert isinstance(view, ElferView) and isinstance(view.rules, Elfer)
        return elfer_moments.moments(view.rules, view, events)

    def knows_move(self, rules: Elfer, move: Move) -> bool:
        return move in (*self.idle_moves, *rules.cards)

    def cards_named(self, word: str) -> tuple[Card, ...]:
        run = _RUN.fullmatch(word)
        return span(run[1], int(run[2]), int(run[3])) if run else (word,)

    def table_and_start(self, rules: Elfer, named: tuple[Card, ...]) -> tuple[tuple[Card, ...], None]:
        return (*named, *(card for card in cards_of(rules.prelaid) if card not in named)), None
