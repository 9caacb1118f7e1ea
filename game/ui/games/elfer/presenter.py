"""Shows Elfer Raus."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import cast

import pygame

from game.match.seats import Help
from game.rules.elfer.cards import colour_of, number_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView
from game.rules.events import Event, Laid
from game.rules.game import DRAW, Card, View
from game.ui.art import elfer_faces
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.elfer import board, gaps, mat, moments
from game.ui.input.actions import Action
from game.ui.language import current_language
from game.ui.table.arrangement import SortKey
from game.ui.table.beats import Beats
from game.ui.table.hand import Holding
from game.ui.table.presenter import Awaited, Presenter, TurnButton
from game.ui.table.sprites import Pose
from game.ui.table.stage_state import StageState
from game.words.elfer import holding
from game.words.narrator import since_turn_of

_OPEN_SIZE, _POINTED_SIZE = 0.78, 1.1
_OPEN_TILT = -7
#: The holder's face on an open card: its size and its place, as shares of the card's.
_FACE_SIZE, _FACE_PLACE = 0.72, (0.6, 0.96)


class ElferPresenter(Presenter):
    design = "elfer"
    holding = Holding(118, 0.29, (8, 11, 15), overlaps=True)
    #: Open cards lie in the rows, at their own places.
    spreads_hands = False
    rules: Elfer

    def __init__(self, rules: Elfer) -> None:
        self.rules = rules
        #: The places that the picks would take.
        self.lit: Sequence[Card] = ()
        self._turned: set[Card] = set()
        #: The numbers that begin on the table.
        self._ends = (1, rules.highest) if rules.prelaid else ()

    @property
    def _overlaps(self) -> bool:
        """Rows that grow towards each other leave no room for a place beside a larger card."""
        return self.roomy and not self._ends

    def board(self, stage: StageState) -> board.Board:
        centre = cast(ElferView, stage.view).centre
        return board.board_in(
            stage.layout.field, self.rules.highest, (centre,) if centre else self._ends, self._overlaps
        )

    def face(self, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface:
        return elfer_faces.face(canvas.pack, card, size, compact, number_of(card) * self._is_root(card))

    def _is_root(self, card: Card) -> bool:
        return number_of(card) in (self.rules.centre, *self._ends)

    def kind(self, card: Card) -> Hashable:
        return colour_of(card), self._is_root(card)

    @staticmethod
    def group(card: Card) -> Hashable:
        return colour_of(card)

    def sortings(self, help: Help) -> dict[str, SortKey]:
        return holding.sortings(current_language())

    def marked(self, view: View, help: Help) -> set[Card]:
        return holding.marked(view, help)

    def awaited(self, stage: StageState, hand: Sequence[Card]) -> Mapping[Card, Awaited]:
        view = cast(ElferView, stage.view)
        missing = gaps.awaited(tuple(hand), view.fitting)
        return {card: Awaited(gap, gap[1:]) for card, gap in missing.items()}

    def penalty(self, card: Card) -> int:
        return number_of(card)

    def stock_pose(self, field: Box) -> Pose:
        return board.board_in(field, self.rules.highest, overlapping=self._overlaps).stock

    def table_poses(self, stage: StageState, cards: Sequence[Card]) -> list[Pose]:
        rows = self.board(stage)
        turn = stage.view.turn
        # What a person has yet to take in, when the turn comes round to them.
        unseen = since_turn_of(turn, stage.events) if turn is not None and stage.seats[turn].is_human else []
        latest = {card for event in unseen if isinstance(event, Laid) for card in event.cards}
        return [rows.pose(card, card not in self._turned, "gold" if card in latest else "") for card in cards]

    def place_of(self, stage: StageState, card: Card) -> Box:
        return self.board(stage).pose(card).box

    def open_poses(self, stage: StageState, seat: int, cards: Sequence[Card]) -> list[Pose]:
        rows = self.board(stage)
        width = round(rows.card_width * _OPEN_SIZE)
        poses = [Pose(x, y - width / 7, width, _OPEN_TILT, compact=True) for x, y in map(rows.place, cards)]
        larger = round(rows.card_width * _POINTED_SIZE)
        return [
            pose._replace(width=larger, glow="gold", layer=1) if card in stage.pointed_at else pose
            for card, pose in zip(cards, poses, strict=True)
        ]

    def draw_field(self, canvas: Canvas, stage: StageState) -> None:
        view = cast(ElferView, stage.view)
        fitting = () if stage.dealing else view.fitting
        state = self.board(stage), frozenset(self._turned), fitting, self.lit
        canvas.unchanged("rows", state, partial(mat.draw, canvas, *state), may_lag=True)

    def draw_marks(self, canvas: Canvas, stage: StageState) -> None:
        """An open card wears the face of its holder."""
        for seat, hand in enumerate(stage.zones.hands):
            for sprite in hand if seat != stage.near else ():
                if sprite.card and sprite.pose and not sprite.flying:
                    size = sprite.pose.width * _FACE_SIZE
                    canvas.portrait(stage.seats[seat].portrait, sprite.pose.box.at(*_FACE_PLACE), size)

    def snap(self, stage: StageState) -> None:
        self._turned = set(cast(ElferView, stage.view).turned)

    def perform(self, beats: Beats, event: Event) -> None:
        moments.perform(beats, event, self.rules.highest, self._turn_over)

    def answer(self, stage: StageState, moment: Event) -> None:
        moments.answer(stage, moment, self.rules.highest, partial(self.place_of, stage))

    def _turn_over(self, card: Card) -> None:
        self._turned.add(card)

    def turn_button(self, view: View) -> TurnButton:
        move, label, _draws = holding.turn_move(current_language(), view)
        return TurnButton(move, label, Action.DRAW if move == DRAW else Action.END, True)
