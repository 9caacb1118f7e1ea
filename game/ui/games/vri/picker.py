"""Picking in Vri Åtter: one card, a pair with its top card chosen, or an eight and then a suit."""

from typing import cast

import pygame

from game.rules.game import Card
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Play
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Text
from game.ui.games.vri.presenter import VriPresenter
from game.ui.games.vri.shouts import Shouts
from game.ui.games.vri.twist import WheelHand
from game.ui.input.actions import Action, Pointer, Touch
from game.ui.input.focus import Control, Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.host import Host
from game.ui.table.picker import DROP, Picker
from game.ui.table.sprites import ASPECT, Pose

#: How far each card of a pair lies from its middle, in card widths, and how far it tilts.
_PAIR_REACH = 0.42
_PAIR_TILT = 7
_WHEEL = "wheel"


class VriPicker(Picker):
    def __init__(self, host: Host, focus: Focus) -> None:
        super().__init__(host, focus)
        self._presenter = cast(VriPresenter, host.stage.presenter)
        self._wheel_hand = WheelHand(self._presenter.wheel)
        self._shouts = Shouts(host)

    @property
    def _twisting(self) -> bool:
        return self._presenter.choosing

    @property
    def has_own_buttons(self) -> bool:
        return self._twisting

    def after_click(self, card: Card) -> tuple[Card, ...]:
        if card in self.picked:
            return tuple(other for other in self.picked if other != card)
        if not self.picked or not self._presenter.rules.signs:
            return (card,)
        self.focus.name = DROP
        return (self.picked[0], card)

    def after_grab(self, card: Card) -> tuple[Card, ...]:
        return self.picked if card in self.picked else (card,)

    def after_drop_on(self, card: Card) -> tuple[Card, ...]:
        if len(self.picked) > 1:
            return self.picked
        return (card, *self.picked) if self._presenter.rules.signs else ()

    def set_aside(self) -> dict[Card, Pose]:
        field = self._presenter.field(self.stage)
        if self._twisting:
            return {
                self.picked[0]: field.pile._replace(x=field.pile.x + field.pile.width / 2, angle=9, lift=0.6)
            }
        return self._pair_at(field.tray._replace(lift=0.4), 0) if len(self.picked) == 2 else {}

    def _pair_at(self, middle: Pose, swing: float) -> dict[Card, Pose]:
        """Hanging from a point above their middle."""
        drop = middle.width * ASPECT * 0.4
        poses = {}
        for side, card in zip((-1, 1), self.picked, strict=True):
            x, y = pygame.Vector2(side * _PAIR_REACH * middle.width, drop).rotate(swing)
            lift = middle.lift + side / 100  # The top card is the higher one.
            poses[card] = middle._replace(
                x=middle.x + x, y=middle.y - drop + y, angle=swing + side * _PAIR_TILT, lift=lift
            )
        return poses

    def dragged_poses(self, lead: Pose) -> dict[Card, Pose]:
        if len(self.picked) == 1 or self.grip is None:
            return {self.picked[0]: lead}
        x, y = self.grip.at
        swing = 0 if self.stage.app.settings.reduced_motion else self.swing.value
        return self._pair_at(lead._replace(x=x, y=y + lead.width * ASPECT * 0.3), swing)

    def drop_box(self) -> Box:
        return self._presenter.field(self.stage).pile.box.inset(-GAP)

    def submit(self) -> bool:
        presenter, alone = self._presenter, Play(self.picked)
        twist = Play(self.picked, presenter.tables.suits[0])
        if len(self.picked) == 1 and is_eight(self.picked[0]) and str(alone) not in self.host.view.legal:
            presenter.choosing = self.host.check(str(twist))
            self.focus.name = _WHEEL
            return presenter.choosing
        return self._play(alone)

    def _play(self, play: Play) -> bool:
        played = self.host.attempt([str(play)])
        self._shouts.update()
        return played

    def _twist(self) -> None:
        presenter = self._presenter
        self._play(Play(self.picked, presenter.tables.suits[presenter.wheel.segment]))

    def _step_wheel(self, by: int) -> None:
        self._presenter.wheel.turn_to(self._presenter.wheel.segment + by)

    def _swap(self) -> None:
        self.picked = self.picked[::-1]
        self.host.private_cue("flip")

    def reset(self) -> None:
        self._presenter.choosing = False
        super().reset()

    def cancel(self) -> bool:
        self._presenter.choosing = False
        return super().cancel()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._twisting or pointer.touch is Touch.CANCEL:
            super().on_pointer(pointer)
        elif self._wheel_hand.on_pointer(pointer, self._presenter.field(self.stage).wheel):
            self._twist()

    def update(self, dt: float) -> bool:
        self._shouts.update()
        self._presenter.inviting = bool(self.picked) and not self._twisting and not self.arranging
        return super().update(dt)

    def prompt(self) -> Text:
        if self._twisting:
            return _("Turn the wheel to a suit, or click one. Then twist.")
        if len(self.picked) == 2:
            return _("Lay the pair on the pile. The right-hand card will lie on top.")
        if not self.picked or self.grip:
            return ""
        if self._presenter.rules.signs:
            return _("Lay it on the pile, or pick a second card for a pair.")
        return _("Lay it on the pile.")

    def compose(self, canvas: Canvas, form: Form) -> None:
        field = self._presenter.field(self.stage)
        if self._twisting:
            form.spot(
                Control(_WHEEL, field.wheel, self._twist, adjust=self._step_wheel, default=True),
                field.wheel.w,
            )
            confirm = Box.around((field.tray.x + GAP, field.tray.y - TARGET * 0.6), field.swap.w, TARGET)
            form.button("twist", confirm, _("Twist"), self._twist, kind=Kind.PRIMARY, icon="check")
            form.button(
                "untwist", confirm.moved(0, TARGET + GAP), _("Cancel"), self.cancel, shortcut=Action.BACK
            )
        else:
            super().compose(canvas, form)
        if len(self.picked) == 2 and not self.grip:
            form.button("swap", field.swap, _("Swap"), self._swap, icon="swap", shortcut=Action.SWAP)
        if self.host.people and not self.stage.dealing and not self.arranging:
            self._shouts.compose(form)
