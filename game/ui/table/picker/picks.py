"""Picking cards out of the near hand. Drags, clicks, keys and pads all end in the same few steps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from game.play.messages import AnyUpdate
from game.rules.game import DRAW, Card
from game.ui.drawing.box import Box, Point
from game.ui.input.focus import Focus
from game.ui.language import _
from game.ui.table.client import TableClient
from game.ui.table.picker.marks import Mark
from game.ui.table.sprites import Pose, Sprite
from game.words.telling import Telling
from game.words.text import Text

_REFUSED_WOBBLE = 1.6


def control_name(card: Card) -> str:
    return f"card.{card}"


@dataclass
class Grip:
    """The pointer is down on a card."""

    card: Card
    start: Point
    at: Point
    #: From the pointer to the card's centre.
    offset: Point
    dragging: bool = False

    @property
    def card_centre(self) -> Point:
        return self.at[0] + self.offset[0], self.at[1] + self.offset[1]


class Picks(ABC):
    def __init__(self, client: TableClient, focus: Focus) -> None:
        self.client = client
        self.stage = client.stage
        self.focus = focus
        #: In the order in which they would be laid.
        self.picked: tuple[Card, ...] = ()
        #: Cards that a hint points at.
        self.hinted: tuple[Card, ...] = ()
        #: Picks move cards within the hand, instead of playing them.
        self.arranging = False
        self.grip: Grip | None = None
        self.hovered: Card | None = None
        #: What help says of the hand, and the update for which it was worked out.
        self._marks: dict[Card, Mark] = {}
        self._marked_for: AnyUpdate | None = None

    @property
    def active(self) -> bool:
        return self.stage.near in self.client.people and not self.stage.dealing

    @property
    def in_turn(self) -> bool:
        """Whether the hand may be played from, and the stage has caught up with that."""
        return self.client.may_lay and self.stage.view.turn == self.stage.near

    def marked(self) -> dict[Card, Mark]:
        client, near, hinted = self.client, self.stage.near, dict.fromkeys(self.hinted, Mark.FITS)
        if near is None or not self.in_turn or self.arranging:
            return hinted
        if self._marked_for is not client.latest:
            presenter, view, help = self.stage.presenter, client.view, client.seats[near].help
            self._marks = dict.fromkeys(presenter.marked(view, help), Mark.FITS)
            self._marks |= dict.fromkeys(presenter.needing_partner(view, help), Mark.IN_PAIR)
            self._marked_for = client.latest
        return hinted | self._marks

    def advice(self) -> Text:
        if self.arranging:
            return _("Drag a card to its new place, or click it and then the place.")
        return self.prompt()

    # What differs between the games

    def with_partner(self, card: Card) -> tuple[Card, ...] | None:
        """The picks after a click on a card that could be part of a pair. With None it is laid at once."""
        return None

    @abstractmethod
    def after_grab(self, card: Card) -> tuple[Card, ...]:
        """The cards that come along when this one is dragged."""

    @abstractmethod
    def dragged_poses(self, lead: Pose, at: Point) -> dict[Card, Pose]:
        """The picks in the air, given the pose of the card that is held and the pointer's place."""

    def drop_box(self) -> Box | None:
        """Where the picks would go, in a game in which they wait to be laid."""
        return None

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

    @property
    def stops_glass(self) -> bool:
        """Whether something of its own is being read, for which the hourglass should wait."""
        return False

    # By ear

    def told(self, telling: Telling, confides: bool) -> Sequence[Text]:
        """How the picks and the hints stand. Only if it `confides` may a line depend on the hand."""
        return [self.prompt()] if confides else []

    def reminder(self) -> Text:
        """For the start of a turn."""
        return ""

    def brings_along(self, card: Card) -> Text:
        """What else the screen shows that a card would lay."""
        return ""

    @property
    def asks_for_choice(self) -> bool:
        """Whether a row of its own buttons has taken over from the hand."""
        return False

    # Steps

    def cancel(self) -> bool:
        """Puts the picks back, or else ends arranging. Returns whether there was anything to call off."""
        had_any = bool(self.picked or self.grip or self.arranging)
        if self.picked:
            self.focus.name = control_name(self.picked[-1])
        else:
            self.arranging = False
        self.picked, self.grip = (), None
        return had_any

    def click(self, card: Card) -> None:
        self.grip = None  # A key may pick while the pointer still holds a card.
        self._begin_pick()
        self._wobble((card,))
        if self.arranging and self.picked:
            self.rearrange(self.picked[0], card)
        elif self.arranging:
            self.picked = (card,)
        elif (picks := self.with_partner(card)) is not None:
            self.picked = picks
        else:
            self.picked = self.after_grab(card)
            self.drop()

    def grab(self, card: Card) -> None:
        self._begin_pick()
        self.picked = (card,) if self.arranging else self.after_grab(card)

    def _begin_pick(self) -> None:
        self.client.complaint = ""
        self.client.private_cue("pick")

    def drop(self) -> None:
        picked, position = self.picked, self.client.position
        held = {
            sprite: sprite.pose for sprite in map(self.stage.near_sprite, picked) if sprite and sprite.pose
        }
        if picked and not self.submit():
            self.cancel()
            self._wobble(picked, _REFUSED_WOBBLE)
        elif self.client.position != position:
            # They land one after another, and none may fly back to the hand meanwhile.
            laid = self.client.view.table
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
        self.client.attempt([DRAW])

    def rearrange(self, card: Card, onto: Card) -> None:
        assert self.stage.near is not None
        self.stage.arrangements[self.stage.near].move(card, onto)
        self.picked = ()
        self.reorder()

    def reorder(self) -> None:
        self.client.catch_up()

    def _wobble(self, cards: tuple[Card, ...], strength: float = 1) -> None:
        for sprite in filter(None, map(self.stage.near_sprite, cards)):
            sprite.wobble(strength)
