"""Picking in Vri Åtter: one card, a pair with its top card chosen, or an eight and then a suit."""

from collections.abc import Sequence
from typing import cast

import pygame

from game.match.coach.working import Attempt
from game.rules.game import Card
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Play
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP
from game.ui.games.vri import shouts
from game.ui.games.vri.coach.panel import CoachPanel
from game.ui.games.vri.coach.statement import Statement
from game.ui.games.vri.presenter import VriPresenter
from game.ui.games.vri.takeover import Takeover
from game.ui.games.vri.turn_timer import TurnTimer
from game.ui.games.vri.twist import Twist
from game.ui.input.actions import Action, Pointer, Touch
from game.ui.input.focus import Focus
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.table.buttons import hint_button
from game.ui.table.client import TableClient
from game.ui.table.picker import DROP, Picker, control_name
from game.ui.table.sprites import ASPECT, Pose
from game.words.telling import Telling
from game.words.text import Text
from game.words.vri.telling import VriTelling

#: How far each card of a pair lies from its middle, in card widths, and how far it tilts.
#: They barely touch, since a per mille sign that is partly covered reads as percent.
_PAIR_REACH = 0.54
_PAIR_TILT = 5
#: As shares of a card's height: how far a pair's middle hangs under its pivot, and under the pointer.
_PAIR_PIVOT, _PAIR_BELOW_POINTER = 0.4, 0.3
_PAIR_LIFT = 0.4
_WAITING_LIFT = 0.05


class VriPicker(Picker):
    def __init__(self, client: TableClient, focus: Focus) -> None:
        super().__init__(client, focus)
        self._presenter = cast(VriPresenter, client.stage.presenter)
        self._twist = Twist(client, self._presenter, focus, self._lay_eight)
        self.coach = CoachPanel(client)
        self.timer = TurnTimer(client)
        self._takeover = Takeover(client)
        self._statement: Statement | None = None
        #: Put down in the place for a pair, to wait for its partner.
        self._waiting: Card | None = None

    @property
    def _needs_field(self) -> bool:
        """A pair or a twist takes the room in which a sheet would lie."""
        return len(self.picked) == 2 or self._twist.open or self._waiting is not None

    @property
    def _stated(self) -> Statement | None:
        """The sum that is being stated for the pair that is picked, in Classroom."""
        if not self.client.latest.terms.classroom or len(self.picked) != 2:
            self._statement = None
        elif self._statement is None or set(self._statement.order) != set(self.picked):
            self._statement = Statement(self._presenter.rules, self.focus, self.picked)
        return self._statement

    @property
    def _sheet(self) -> Statement | CoachPanel | Takeover | None:
        """Whose card lies on the table."""
        if self._needs_field:
            return self._stated
        return self.coach if self.coach.open else self._takeover if self._takeover.seats else None

    @property
    def has_own_buttons(self) -> bool:
        return self._twist.open

    @property
    def stops_glass(self) -> bool:
        return self._sheet is self.coach

    @property
    def _may_pair(self) -> bool:
        """By the rules and the size of the hand alone, so that it tells nothing of what fits."""
        return bool(self._presenter.rules.signs) and len(self.stage.near_poses()) > 1

    def with_partner(self, card: Card) -> tuple[Card, ...] | None:
        if not self._may_pair:
            return None
        if card in self.picked:
            return tuple(other for other in self.picked if other != card)
        if not self.picked:
            return (card,)
        self.focus.name = DROP
        return (self.picked[0], card)

    def after_grab(self, card: Card) -> tuple[Card, ...]:
        return self.picked if card in self.picked else (card,)

    def after_drop_on(self, card: Card) -> tuple[Card, ...]:
        if len(self.picked) > 1:
            return self.picked
        return (card, *self.picked) if self._presenter.rules.signs else ()

    def put_down(self, at: Point) -> bool:
        presenter = self._presenter
        offered = self.picked and self._may_pair and not presenter.aside
        if not offered or not presenter.field(self.stage).tray_box.contains(at):
            return False
        if self._waiting and len(self.picked) == 1 and self._waiting not in self.picked:
            self.picked = (self._waiting, *self.picked)
        self._waiting = self.picked[0]
        self.client.private_cue("place")
        return True

    def set_aside(self) -> dict[Card, Pose]:
        field = self._presenter.field(self.stage)
        if self._twist.open:
            return {self.picked[0]: self._twist.eight_pose()}
        if self._stated:
            return self._stated.poses(field.sheet)
        if len(self.picked) == 2:
            return self._pair_at(field.tray._replace(lift=_PAIR_LIFT), 0)
        return {self._waiting: field.tray_places[0]._replace(lift=_WAITING_LIFT)} if self._waiting else {}

    def _pair_at(self, middle: Pose, swing: float) -> dict[Card, Pose]:
        """Hanging from a point above their middle."""
        drop = middle.width * ASPECT * _PAIR_PIVOT
        poses = {}
        for side, card in zip((-1, 1), self.picked, strict=True):
            x, y = pygame.Vector2(side * _PAIR_REACH * middle.width, drop).rotate(swing)
            lift = middle.lift + side / 100  # The top card is the higher one.
            poses[card] = middle._replace(
                x=middle.x + x, y=middle.y - drop + y, angle=swing + side * _PAIR_TILT, lift=lift
            )
        return poses

    def dragged_poses(self, lead: Pose, at: Point) -> dict[Card, Pose]:
        if len(self.picked) == 1:
            return {self.picked[0]: lead}
        x, y = at
        swing = 0 if self.stage.reduced_motion else self.pointer.swing.value
        return self._pair_at(lead._replace(x=x, y=y + lead.width * ASPECT * _PAIR_BELOW_POINTER), swing)

    def drop_box(self) -> Box:
        field = self._presenter.field(self.stage)
        return (field.pair_box if self._presenter.spread_pair(self.stage) else field.pile.box).inset(-GAP)

    def submit(self) -> bool:
        if len(self.picked) == 1 and is_eight(self.picked[0]):
            eight = self.picked[0]
            # An eight that ends the round needs no suit.
            if eight in self.client.view.legal:
                return self._play(Play(self.picked))
            return self._twist.begin(eight, self.coach.suit_for(eight))
        stated = self._stated
        if stated and not stated.sign:
            return True  # The pair goes back to wait for its sign.
        attempt = stated.attempt(self.picked) if stated else Attempt(self.picked)
        return self.client.attempt([str(Play(self.picked))], attempt.sign, attempt.left)

    def _play(self, play: Play) -> bool:
        return self.client.attempt([str(play)])

    def _lay_eight(self, suit: str) -> None:
        self._play(Play(self.picked, suit))

    def _swap(self) -> None:
        self.picked = self.picked[::-1]
        self.client.private_cue("flip")

    def _ask_for_hint(self) -> None:
        if self._needs_field:
            self.cancel()
        self.coach.ask()

    def reset(self) -> None:
        self._twist.end()
        self.coach.forget()
        self._waiting = None
        self._presenter.aside = self._presenter.tray_taken = False
        super().reset()

    def cancel(self) -> bool:
        self._twist.end()
        self._waiting = None
        return super().cancel() or self.coach.close() or self._takeover.decline()

    def on_pointer(self, pointer: Pointer) -> None:
        at, down = pointer.at, pointer.touch is Touch.DOWN
        on_sheet = self._sheet and self._presenter.field(self.stage).sheet.contains(at)
        idle = not self.picked and not self.arranging
        draws = down and self.stage.stock_target.contains(at)
        if down and self.client.view.seat is None and self.stage.layout.hand.contains(at):
            self.coach.close()  # The hand lies face down while the hourglass waits for the coach.
        if down and (on_sheet or idle) and not draws and not self.poses.card_at(at):
            return  # A stray click neither lays the picks nor puts the sheet away.
        if not self._twist.open or draws or pointer.touch is Touch.CANCEL:
            super().on_pointer(pointer)
        else:
            self._twist.on_pointer(pointer)

    def update(self, dt: float) -> bool:
        if not self.grip and self.picked != (self._waiting,):
            self._waiting = None
        self._presenter.inviting = bool(self.picked) and not self._twist.open and not self.arranging
        if self.picked:
            self.coach.explanation = None
        self.timer.update()
        self.hinted = self.coach.pointed_at or self.hinted
        self._presenter.aside = self._sheet is not None
        self._presenter.tray_taken = len(self.picked) == 2 or self._twist.open
        return super().update(dt)

    def suggested(self) -> str | None:
        """Of a hinted pair, one card after the other."""
        if len(self.picked) > 1 or self._twist.open or not set(self.picked) <= set(self.hinted):
            return None
        return next((control_name(card) for card in self.hinted if card not in self.picked), None)

    def prompt(self) -> Text:
        if self._twist.open:
            return _("Turn the wheel to a suit, or click one. Then twist.")
        if self._stated:
            return self._stated.prompt()
        if len(self.picked) == 2:
            return _("Lay the pair on the pile. The right-hand card will lie on top.")
        if not self.picked or self.grip:
            return self.coach.nudge()
        return _("Lay it on the pile, or pick a second card for a pair.")

    def told(self, telling: Telling, confides: bool) -> Sequence[Text]:
        telling, sheet = cast(VriTelling, telling), self._sheet
        if sheet is self._takeover:
            return [telling.takeover()]
        if not confides:
            return []
        if self._twist.open:
            return [telling.wheel()]
        if isinstance(sheet, Statement):
            return [telling.statement(sheet.order, sheet.sign, self.client.view.table[-1])]
        if self.picked:
            return [telling.picks(self.picked)]
        return self.coach.told(telling)

    def reminder(self) -> Text:
        return self.coach.nudge()

    @property
    def asks_for_choice(self) -> bool:
        return self._stated is not None

    def compose(self, canvas: Canvas, form: Form) -> None:
        field = self._presenter.field(self.stage)
        self.timer.draw(canvas, field.hourglass)
        self._compose_sheet(canvas, form, field.sheet)
        hint_button(form, self, self._ask_for_hint)
        if self._twist.open:
            self._twist.compose(form, self.cancel)
        else:
            super().compose(canvas, form)
        if len(self.picked) == 2 and not self.grip and not self._stated:
            form.button("swap", field.swap, _("Swap"), self._swap, icon="swap", shortcut=Action.SWAP)
        if self.client.people and not self.stage.dealing and not self.arranging:
            shouts.compose(canvas, form, self.client)

    def _compose_sheet(self, canvas: Canvas, form: Form, box: Box) -> None:
        sheet = self._sheet
        if isinstance(sheet, Statement):
            room = sheet.compose(canvas, form, box, self.stage.view.table[-1], self.cancel)
            sheet.compose_laying(form, room, self.picked[-1], self._swap, self.drop)
        elif sheet:
            sheet.compose(canvas, form, box)
