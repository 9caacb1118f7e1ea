"""Picking cards out of the near hand. Drags, clicks, keys and pads all end in the same few steps."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from game.rules.game import DRAW, Card
from game.ui.drawing.box import GAP, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Text
from game.ui.input.actions import Pointer, Touch
from game.ui.input.focus import Control, Focus
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.table import hand_marks
from game.ui.table.hand_marks import Mark
from game.ui.table.host import Host
from game.ui.table.sprites import Pose, Spring, Sprite

_DRAG_PIXELS = 6
_DOUBLE_CLICK_SECONDS = 0.6
#: How far a card rises, as shares of its width.
_MARKED_RISE = {Mark.NONE: 0, Mark.IN_PAIR: 0.05, Mark.FITS: 0.14}
_HOVER_RISE = 0.05
_PICKED_RISE = 0.22
#: In two rows a card rises only this share of that, or it would cover an index behind it.
_RISE_IN_ROWS = 0.35
_REFUSED_WOBBLE = 1.6
_SWING = (11.0, 0.22)
_SWING_PER_UNIT = 3.0
_MOST_SWING = 28
_LEAST_HELD_WIDTH = 84
_RING_RADIUS = 4
_COMPACT_LIFT = 0.05
DROP = "table"


@dataclass
class Grip:
    """The pointer is down on a card."""

    card: Card
    start: Point
    at: Point
    #: From the pointer to the card's centre.
    offset: Point
    dragging: bool = False


def control_name(card: Card) -> str:
    return f"card.{card}"


class Picker(ABC):
    def __init__(self, host: Host, focus: Focus) -> None:
        self.host = host
        self.stage = host.stage
        self.focus = focus
        #: In the order in which they would be laid.
        self.picked: tuple[Card, ...] = ()
        #: Cards that a hint points at.
        self.hinted: tuple[Card, ...] = ()
        #: Picks move cards within the hand, instead of playing them.
        self.arranging = False
        self.grip: Grip | None = None
        self.swing = Spring(0)
        self._hovered: Card | None = None
        self._last_click: tuple[Card, float] | None = None
        self._clock = 0.0
        self._was_my_turn = False
        self._followed: str | None = None
        self._marks: tuple[object, dict[Card, Mark]] = (None, {})
        self.stage.handle = self._handled
        host.on_change = self.reset

    # What differs between the games

    @abstractmethod
    def after_click(self, card: Card) -> tuple[Card, ...]:
        """The picks after a click on a card."""

    @abstractmethod
    def after_grab(self, card: Card) -> tuple[Card, ...]:
        """The cards that come along when this one is dragged."""

    @abstractmethod
    def dragged_poses(self, lead: Pose) -> dict[Card, Pose]:
        """The picks in the air, given the pose of the card under the pointer."""

    @abstractmethod
    def drop_box(self) -> Box:
        """Where the picks would go."""

    @abstractmethod
    def submit(self) -> bool:
        """Tries to play the picks."""

    def after_drop_on(self, card: Card) -> tuple[Card, ...]:
        """The picks after they were dropped on another card of the hand."""
        return ()

    def put_down(self, at: Point) -> bool:
        """Leaves the picks here unplayed, if it is a place for that."""
        return False

    def set_aside(self) -> dict[Card, Pose]:
        """Picks that wait somewhere other than in the hand."""
        return {}

    def suggested(self) -> str | None:
        """The control that a hint or the rules point at, to which the focus goes once."""
        return None

    def prompt(self) -> Text:
        """What to do next with the picks."""
        return ""

    @property
    def has_own_buttons(self) -> bool:
        """Whether the picker needs the corner in which the turn's button usually lies."""
        return False

    # Steps

    def reset(self) -> None:
        self.picked, self.hinted, self.grip, self._hovered, self.arranging = (), (), None, None, False
        self._followed = self._last_click = None

    def cancel(self) -> bool:
        """Puts the picks back. Returns whether there was anything to call off."""
        if self.picked:
            self.focus.name = control_name(self.picked[-1])
        had_any, self.arranging = (
            bool(self.picked or self.grip or self.arranging),
            self.arranging and bool(self.picked),
        )
        self.picked, self.grip = (), None
        return had_any

    def click(self, card: Card) -> None:
        self.grip = None  # A key may pick while the pointer still holds a card.
        self.host.complaint = ""
        self.host.private_cue("pick")
        self._wobble((card,))
        if not self.arranging:
            self.picked = self.after_click(card)
        elif self.picked:
            self._rearrange(self.picked[0], card)
        else:
            self.picked = (card,)

    def _confirm(self, card: Card) -> None:
        """A key or a pad's button on a card. The second press lays it, as a double click does."""
        again = self.picked == (card,) and not self.grip and not self.arranging
        self.drop() if again else self.click(card)

    def drop(self) -> None:
        picked, position = self.picked, self.host.position
        held = {
            sprite: sprite.pose for sprite in map(self.stage.near_sprite, picked) if sprite and sprite.pose
        }
        if picked and not self.submit():
            self.cancel()
            self._wobble(picked, _REFUSED_WOBBLE)
        elif self.host.position != position:
            # They land one after another, and none may fly back to the hand meanwhile.
            laid = self.host.view.table
            self.stage.pinned = {
                sprite: pose
                for sprite, pose in held.items()
                if sprite.card in laid and self._is_in_hand(sprite)
            }

    def _is_in_hand(self, sprite: Sprite) -> bool:
        return any(sprite in hand for hand in self.stage.zones.hands)

    def _rearrange(self, card: Card, onto: Card) -> None:
        assert self.stage.near is not None
        self.stage.arrangements[self.stage.near].move(card, onto)
        self.picked = ()
        self.reorder()

    def reorder(self) -> None:
        self.host.director.skip()
        self.stage.show(self.stage.sight(self.host.session))

    def _wobble(self, cards: tuple[Card, ...], strength: float = 1) -> None:
        for sprite in filter(None, map(self.stage.near_sprite, cards)):
            sprite.wobble(strength)

    # The pointer

    @property
    def active(self) -> bool:
        return self.stage.near in self.host.people and not self.stage.dealing

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.active:
            return
        at, grip = pointer.at, self.grip
        self._hovered = self.card_at(at)
        if pointer.touch is Touch.CANCEL:
            self.cancel()
        elif pointer.touch is Touch.DOWN and self._hovered:
            pose = self._resting()[self._hovered]
            self.grip = Grip(self._hovered, at, at, (pose.x - at[0], pose.y - at[1]))
        elif pointer.touch is Touch.DOWN and self.is_on_stock(at):
            self._draw()  # On the press, so that pulling a card off the stock works too.
        elif pointer.touch is Touch.DOWN and not self.arranging and not self.put_down(at):
            self.drop() if self.stage.layout.is_over_table(at[1]) else self.cancel()
        elif pointer.touch is Touch.MOVE and grip:
            self._drag(grip, at)
        elif pointer.touch is Touch.UP and grip:
            self.grip = None
            self._release(grip, at) if grip.dragging else self._tap(grip.card)

    def is_on_stock(self, at: Point) -> bool:
        """With its label and a margin, since a near miss would lay the picks."""
        stock, label = self.stage.presenter.stock_pose(self.stage.layout.field).box, self.stage.stock_label
        return Box(label.x, stock.y - GAP, label.w, label.bottom - stock.y + GAP).contains(at)

    def _draw(self) -> None:
        if self.picked:
            self.cancel()
        self.host.attempt([DRAW])

    def _drag(self, grip: Grip, at: Point) -> None:
        if not grip.dragging and math.dist(at, grip.start) * self.stage.app.canvas.scale >= _DRAG_PIXELS:
            grip.dragging = True
            self.picked = (grip.card,) if self.arranging else self.after_grab(grip.card)
            self.host.complaint = ""
            self.host.private_cue("pick")
        self.swing.speed += (at[0] - grip.at[0]) * _SWING_PER_UNIT
        grip.at = at

    def _release(self, grip: Grip, at: Point) -> None:
        onto = self.card_at(at, without=self.picked)
        if self.arranging:
            self._rearrange(grip.card, onto or grip.card)
        elif onto is None and self.stage.layout.is_over_table(min(at[1], at[1] + grip.offset[1])):
            if not self.put_down(at):
                self.drop()
        else:
            self.picked = self.after_drop_on(onto) if onto else ()

    def _tap(self, card: Card) -> None:
        last, self._last_click = self._last_click, (card, self._clock)
        twice = last and last[0] == card and self._clock - last[1] < _DOUBLE_CLICK_SECONDS
        self.drop() if twice and card in self.picked and not self.arranging else self.click(card)

    def card_at(self, at: Point, without: tuple[Card, ...] = ()) -> Card | None:
        """A risen card also answers where it lay, so that it does not flutter under the pointer."""
        lying, aside = self.stage.near_poses(), self.set_aside()
        risen = self._resting()
        for card in [*reversed(aside), *reversed(lying)]:
            if card in without or card not in lying:
                continue
            if risen[card].covers(at) or (card not in aside and lying[card].covers(at)):
                return card
        return None

    # Poses

    def update(self, dt: float) -> bool:
        self._clock += dt
        # The stage lags behind the match, so a card can be picked just before it flies off.
        if not all(map(self.stage.near_sprite, self.picked)):
            self.cancel()
        self._lead_focus()
        self.swing.value = max(-_MOST_SWING, min(_MOST_SWING, self.swing.value))
        recent = self._last_click is not None and self._clock - self._last_click[1] < _DOUBLE_CLICK_SECONDS
        return self.swing.step(0, _SWING, dt) or recent

    def _lead_focus(self) -> None:
        my_turn = self.host.may_lay and self.stage.view.turn == self.stage.near
        if my_turn and not self._was_my_turn and not self.picked:
            self.focus.name = None  # It falls to the first card that can be played.
        self._was_my_turn = my_turn
        suggested = self.suggested() if my_turn and not self.arranging else None
        # A drawn card has no control until the stage has caught up.
        if suggested != self._followed and suggested in self.focus.controls:
            self.focus.name = self._followed = suggested

    def _marked(self) -> dict[Card, Mark]:
        host, near = self.host, self.stage.near
        if near is None or not host.may_lay or self.stage.view.turn != near or self.arranging:
            return dict.fromkeys(self.hinted, Mark.FITS)
        if self._marks[0] != host.position:
            presenter, view, help = self.stage.presenter, host.view, host.session.seats[near].help
            marks = dict.fromkeys(presenter.marked(view, help), Mark.FITS)
            marks |= dict.fromkeys(presenter.needing_partner(view, help), Mark.IN_PAIR)
            self._marks = host.position, marks
        return dict.fromkeys(self.hinted, Mark.FITS) | self._marks[1]

    @property
    def _in_rows(self) -> bool:
        return any(after.x < before.x for before, after in pairwise(self.stage.near_poses().values()))

    def _resting(self) -> dict[Card, Pose]:
        poses = self.stage.near_poses()
        marked, form = self._marked(), self.stage.app.form
        scale = _RISE_IN_ROWS if self._in_rows else 1
        for card, pose in poses.items():
            lit = self.focus.name == control_name(card) if form.shows_focus else card == self._hovered
            rise = _MARKED_RISE[marked.get(card, Mark.NONE)] + _HOVER_RISE * lit
            if card in self.picked:
                rise = _PICKED_RISE
            glow = "gold" if card in self.picked or card in self.hinted else ""
            # A compact card has hardly any room to rise, and its neighbours would cover its rim.
            lift = _COMPACT_LIFT * (card in self.picked) if pose.compact else 0
            if rise or glow:
                poses[card] = pose._replace(y=pose.y - rise * scale * pose.width, glow=glow, lift=lift)
        return poses | {card: pose for card, pose in self.set_aside().items() if card in poses}

    def _handled(self, lying: dict[Card, Pose]) -> dict[Card, Pose]:
        poses, grip = self._resting(), self.grip
        if grip and grip.dragging and grip.card in lying and grip.card in self.picked:
            x, y = grip.at[0] + grip.offset[0], grip.at[1] + grip.offset[1]
            lead = Pose(x, y, max(lying[grip.card].width, _LEAST_HELD_WIDTH), lift=1)
            poses |= {grip.card: lead} if self.arranging else self.dragged_poses(lead)
        return poses

    # Controls

    def compose(self, canvas: Canvas, form: Form) -> None:
        """Makes every card, and the place to drop it, reachable without a pointer."""
        if not self.active:
            return
        assert self.stage.near is not None
        poses, marked, arrangement = self._resting(), self._marked(), self.stage.arrangements[self.stage.near]
        first = next((card for card in poses if card in marked), next(iter(poses), None))
        for card, box in hand_marks.strips(poses, set(self.set_aside())).items():
            name = control_name(card)
            # A pointer would cover the value of a compact card, so that gets the usual ring.
            compact = poses[card].compact
            control = Control(name, box, partial(self._confirm, card), default=card == first)
            form.spot(control, _RING_RADIUS if compact else None)
            if form.shows_focus and self.focus.name == name and not compact:
                hand_marks.draw_pointer(canvas, box, self._in_rows)
            elif self._is_settled(card):
                mark = marked.get(card, Mark.NONE)
                hand_marks.draw_tags(canvas, box, compact, mark, arrangement.is_new(card))
        if self.picked and not self.arranging:
            form.spot(Control(DROP, self.drop_box(), self.drop))

    def _is_settled(self, card: Card) -> bool:
        sprite = self.stage.near_sprite(card)
        return bool(sprite and not sprite.flying and card not in self.picked and card in self.host.view.hand)

    def advice(self) -> Text:
        return (
            _("Drag a card to its new place, or click it and then the place.")
            if self.arranging
            else self.prompt()
        )
