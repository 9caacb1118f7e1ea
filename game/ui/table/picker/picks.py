"""Picking cards out of the near hand. Drags, clicks, keys and pads all end in the same few steps."""

from abc import ABC, abstractmethod

from game.rules.game import DRAW, Card
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Pointer
from game.ui.input.focus import Focus
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.table.host import Host
from game.ui.table.picker.controls import HandControls, control_name
from game.ui.table.picker.marks import Mark
from game.ui.table.picker.pointer import Grip, HandPointer
from game.ui.table.picker.poses import HandPoses
from game.ui.table.sprites import Pose, Sprite
from game.words.text import Text

_REFUSED_WOBBLE = 1.6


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
        self.pointer = HandPointer(self)
        self.poses = HandPoses(self)
        self._controls = HandControls(self)
        #: What help says of the hand, and the position for which it was worked out.
        self._marks: dict[Card, Mark] = {}
        self._marked_position = -1
        self.stage.handle = self.poses.handled
        host.on_change = self.reset

    @property
    def active(self) -> bool:
        return self.stage.near in self.host.people and not self.stage.dealing

    @property
    def in_turn(self) -> bool:
        """Whether the hand may be played from, and the stage has caught up with that."""
        return self.host.may_lay and self.stage.view.turn == self.stage.near

    @property
    def grip(self) -> Grip | None:
        return self.pointer.grip

    def marked(self) -> dict[Card, Mark]:
        host, near, hinted = self.host, self.stage.near, dict.fromkeys(self.hinted, Mark.FITS)
        if near is None or not self.in_turn or self.arranging:
            return hinted
        if self._marked_position != host.position:
            presenter, view, help = self.stage.presenter, host.view, host.session.seats[near].help
            self._marks = dict.fromkeys(presenter.marked(view, help), Mark.FITS)
            self._marks |= dict.fromkeys(presenter.needing_partner(view, help), Mark.IN_PAIR)
            self._marked_position = host.position
        return hinted | self._marks

    # What the scene calls

    def on_pointer(self, pointer: Pointer) -> None:
        if self.active:
            self.pointer.follow(pointer)

    def update(self, dt: float) -> bool:
        # The stage lags behind the match, so a card can be picked just before it flies off.
        if not all(map(self.stage.near_sprite, self.picked)):
            self.cancel()
        self._controls.lead_focus()
        return self.pointer.update(dt)

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self.active:
            self._controls.compose(canvas, form)

    def advice(self) -> Text:
        if self.arranging:
            return _("Drag a card to its new place, or click it and then the place.")
        return self.prompt()

    # What differs between the games

    @abstractmethod
    def after_click(self, card: Card) -> tuple[Card, ...]:
        """The picks after a click on a card."""

    @abstractmethod
    def after_grab(self, card: Card) -> tuple[Card, ...]:
        """The cards that come along when this one is dragged."""

    @abstractmethod
    def dragged_poses(self, lead: Pose, at: Point) -> dict[Card, Pose]:
        """The picks in the air, given the pose of the card that is held and the pointer's place."""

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
        self.picked, self.hinted, self.arranging = (), (), False
        self.pointer.reset()
        self._controls.reset()

    def cancel(self) -> bool:
        """Puts the picks back, or else ends arranging. Returns whether there was anything to call off."""
        had_any = bool(self.picked or self.grip or self.arranging)
        if self.picked:
            self.focus.name = control_name(self.picked[-1])
        else:
            self.arranging = False
        self.picked, self.pointer.grip = (), None
        return had_any

    def click(self, card: Card) -> None:
        self.pointer.grip = None  # A key may pick while the pointer still holds a card.
        self._begin_pick()
        self._wobble((card,))
        if not self.arranging:
            self.picked = self.after_click(card)
        elif self.picked:
            self.rearrange(self.picked[0], card)
        else:
            self.picked = (card,)

    def grab(self, card: Card) -> None:
        self._begin_pick()
        self.picked = (card,) if self.arranging else self.after_grab(card)

    def _begin_pick(self) -> None:
        self.host.complaint = ""
        self.host.private_cue("pick")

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

    def draw_from_stock(self) -> None:
        if self.picked:
            self.cancel()
        self.host.attempt([DRAW])

    def rearrange(self, card: Card, onto: Card) -> None:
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
