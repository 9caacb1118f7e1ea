"""Shows Vri Åtter."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import cast

import pygame

from game.match.record import Record
from game.match.seats import Help
from game.rules.events import Event
from game.rules.game import DRAW, Card, View
from game.rules.vri.cards import is_eight
from game.rules.vri.play import Vri
from game.rules.vri.state import VriView
from game.ui.art import vri_faces
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.games.vri import last_play, moments, pile
from game.ui.games.vri.field import Field, draw_tray, field_in
from game.ui.games.vri.wheel import Wheel
from game.ui.games.vri.wheel_painter import WheelPainter
from game.ui.input.actions import Action
from game.ui.language import _, current_language, decimal_mark
from game.ui.navigator import Navigator
from game.ui.table.arrangement import SortKey
from game.ui.table.beats import Beats
from game.ui.table.hand import Holding, in_rows
from game.ui.table.presenter import LookBack, Presenter, TurnButton
from game.ui.table.sprites import Pose
from game.ui.table.stage_state import StageState
from game.words.vri import holding
from game.words.vri.inline import Suit


class VriPresenter(Presenter):
    design = "vri"
    #: A value that is half covered reads as another.
    holding = Holding(114, 0.42, (8, 10, 13, 16), overlaps=False)
    spreads_hands = True
    rules: Vri

    def __init__(self, rules: Vri) -> None:
        self.rules = rules
        self.tables = rules.tables
        self.wheel = Wheel(len(self.tables.suits))
        #: A person is choosing a suit, so the wheel is theirs.
        self.choosing = False
        #: Cards are picked, and the pile waits for them.
        self.inviting = False
        #: The coach's card is on the table, and all else has moved aside for it.
        self.aside = False
        #: A pair or the buttons of a twist lie in the place for pairs.
        self.tray_taken = False
        self._wheel_painter = WheelPainter(self.tables.suits)
        self._pile = pile.Pile()
        #: The suit that the wheel has been sent to.
        self._wheel_suit = ""

    def field(self, stage: StageState) -> Field:
        return self._field_in(stage.layout.field)

    def _field_in(self, box: Box) -> Field:
        return field_in(box, bool(self.rules.options["hourglass"]), self.aside, self.roomy)

    def face(self, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface:
        tables = self.tables
        return vri_faces.face(
            canvas.pack, tables.card[card], tables.suit[card], size, decimal_mark(), compact
        )

    def kind(self, card: Card) -> Hashable:
        return card.rstrip("AJQK0123456789"), is_eight(card)

    def sortings(self, help: Help) -> dict[str, SortKey]:
        return holding.sortings(current_language(), self.tables, help)

    def marked(self, view: View, help: Help) -> set[Card]:
        return holding.marked(view, help)

    def needing_partner(self, view: View, help: Help) -> set[Card]:
        return holding.needing_partner(view, help)

    def wears_badge(self, card: Card) -> bool:
        return is_eight(card)

    def penalty(self, card: Card) -> int:
        return 1

    def stock_pose(self, field: Box) -> Pose:
        return self._field_in(field).stock

    def spread_pair(self, stage: StageState) -> Sequence[Card]:
        """A pair that has just been laid. It lies spread, so that both values can be read."""
        return () if self.aside else last_play.fresh_pair(stage)

    def table_poses(self, stage: StageState, cards: Sequence[Card]) -> list[Pose]:
        return self._pile.poses(self.field(stage).pile, cards, self.spread_pair(stage), tidy=self.aside)

    def open_poses(self, stage: StageState, seat: int, cards: Sequence[Card]) -> list[Pose]:
        place = stage.layout.seats[seat]
        assert place.spread is not None
        poses = in_rows(len(cards), place.spread, place.card_width)
        return [
            pose._replace(y=pose.y + pose.width / 4, glow="gold", layer=1)
            if card in stage.pointed_at
            else pose
            for card, pose in zip(cards, poses, strict=True)
        ]

    def draw_field(self, canvas: Canvas, stage: StageState) -> None:
        field = self.field(stage)
        if self.aside:
            self._draw_wheel(canvas, field, labelled=False)
            return
        pile.draw_ring(canvas, field.pile, stage.layout.field, lit=self.inviting)
        self._draw_wheel(canvas, field, labelled=not stage.deck_in_middle)
        paired = last_play.paired(stage)
        # In a low field the sum lies in the place for a pair, until cards are picked.
        shared = field.tray_box.contains(field.sum_line.centre)
        if paired and not (shared and (self.inviting or self.tray_taken)):
            draw = pile.draw_past_sum if last_play.is_past(stage) else pile.draw_sum
            draw(canvas, field.sum_line, self.tables, paired.equation)
            if shared:
                return
        if self.rules.signs and not (self.tray_taken or stage.deck_in_middle or self.roomy):
            draw_tray(canvas, field)

    def _draw_wheel(self, canvas: Canvas, field: Field, labelled: bool) -> None:
        self._wheel_painter.draw(canvas, field.wheel, self.wheel, self.choosing)
        if labelled:
            suit = Suit(self.tables.suits[self.wheel.segment]).plain(current_language())
            label = (_("Twist to {suit}") if self.choosing else _("Follow {suit}")).format(suit=suit)
            size, colour = Type.TITLE if self.roomy else Type.HEADING, "gold" if self.choosing else "chalk"
            canvas.text(label, field.wheel_label, Style(size, colour, "title"))

    def update(self, stage: StageState, dt: float) -> bool:
        suit = cast(VriView, stage.view).suit
        if self.choosing:
            self._wheel_suit = ""
        elif suit != self._wheel_suit and not stage.deck_in_middle and not last_play.is_showing(stage):
            self._point_at(suit)
        moving = self.wheel.update(dt) | self._pile.update(stage, self.field(stage).pile, dt)
        if self.wheel.take_clicks():
            stage.kit.audio.play("peg")
        return moving

    def _point_at(self, suit: str, extra_turns: int = 0) -> None:
        self._wheel_suit = suit
        self.wheel.turn_to(self.tables.suits.index(suit), extra_turns)

    def snap(self, stage: StageState) -> None:
        self._pile.snap(stage)
        if self.choosing:
            self.wheel.settle()
            return
        suits = self.tables.suits
        if not last_play.is_showing(stage) or not self._wheel_suit:
            self._wheel_suit = suits[0] if stage.deck_in_middle else cast(VriView, stage.view).suit
        self.wheel.put_on(suits.index(self._wheel_suit))

    def perform(self, beats: Beats, event: Event) -> None:
        moments.perform(beats, event, self._point_at)

    def answer(self, stage: StageState, moment: Event) -> None:
        moments.answer(stage, moment, self.tables, self.field(stage))

    def turn_button(self, view: View) -> TurnButton:
        move, label, draws = holding.turn_move(current_language(), view)
        return TurnButton(move, label, Action.DRAW if move == DRAW else Action.END, False, draws)

    def look_back(self, navigator: Navigator, record: Record) -> LookBack | None:
        show = partial(navigator.pairs, record)
        return LookBack("pairs", _("See the pairs"), show) if self.rules.signs else None
