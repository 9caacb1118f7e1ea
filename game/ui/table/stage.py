"""The table as it is shown right now, which may lag behind the match. It takes no input."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.seats import Help
from game.match.unlocks import Part
from game.rules.events import Event
from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.table import bubbles, plates
from game.ui.table.arrangement import Arrangement
from game.ui.table.hand import hand_poses
from game.ui.table.hand_groups import held_poses
from game.ui.table.layout import Layout, lay_out, small_fan, stacked
from game.ui.table.painter import Painter
from game.ui.table.presenter import Presenter
from game.ui.table.room_layout import lay_out_room
from game.ui.table.sprites import CORNER, Pose, Sprite
from game.ui.table.stage_state import Sight, StageKit, StageState
from game.ui.table.zones import Zones

#: Beside the field, while a phone is awaited.
INVITATION_WIDTH = 200
_DEALING_WIDTH = 104
#: The label's least size, how much wider than the stock it is, and how far its middle lies under that.
_STOCK_LABEL, _LABEL_EXCESS, _LABEL_DROP = (104, 26), 30, 20


class Stage(StageState):
    def __init__(
        self, kit: StageKit, presenter: Presenter, sight: Sight, margins: tuple[float, float] = (0, 0)
    ) -> None:
        painter = Painter(presenter.face, kit.collection.chosen(Part.BACK) or presenter.design)
        super().__init__(kit, sight, painter, margins)
        self.presenter = presenter
        self.cloth = kit.collection.chosen(Part.TABLE) or presenter.design
        usual = next(iter(presenter.sortings(Help.NONE).values()))
        self.arrangements = [Arrangement(usual) for _ in self.seats]
        #: Bends the near hand's poses to what the player is doing with it.
        self.handle: Callable[[dict[Card, Pose]], dict[Card, Pose]] = lambda poses: poses
        #: The field leaves room for the code that phones join with.
        self.invites = False
        self._warm_on: Canvas | None = None
        self._window = kit.display.canvas.box
        self.layout = self._lay_out()

    @property
    def deck_pose(self) -> Pose:
        return Pose(*self.layout.field.centre, _DEALING_WIDTH)

    @property
    def _stock_place(self) -> Box:
        return self.presenter.stock_pose(self.layout.field).box

    @property
    def stock_label(self) -> Box:
        place, (width, height) = self._stock_place, _STOCK_LABEL
        centre = place.centre[0], place.bottom + _LABEL_DROP
        return Box.around(centre, max(place.w + _LABEL_EXCESS, width), height)

    @property
    def stock_target(self) -> Box:
        """With its label and a margin, since a click that just missed it would lay the picks."""
        top, label = self._stock_place.y - GAP, self.stock_label
        return Box(label.x, top, label.w, label.bottom - top)

    def show(self, sight: Sight) -> None:
        """Catches up with a position whose cards have already been moved."""
        self.view = sight.view
        for seat, cards in sight.hands.items():
            if seat in self.on_show:
                self.zones.identify(seat, self.arrangements[seat].order(cards))

    def lay(self, seat: int, card: Card) -> None:
        self.zones.lay(seat, card)
        self.pinned.pop(self.zones.table[-1], None)

    def jump(self, sight: Sight, events: Sequence[Event]) -> None:
        """Shows a position at once, whatever came before."""
        self.seats, self.events = sight.seats, list(events)
        self.dealing, self.deck_in_middle, self.spotlight, self.pinned = False, False, None, {}
        self.zones = Zones(sight.view)
        self.effects.clear()
        self.reactions.end_remark()
        self.show(sight)
        self.snap()

    def snap(self) -> None:
        self.layout = self._lay_out()
        self.presenter.snap(self)
        self.plates.snap()
        self.aim()
        for sprite in self.zones.everything():
            sprite.snap()

    def furnish(self, handless: bool, invites: bool) -> bool:
        """For the phones that are at the table, or awaited. Returns whether the cards must be placed anew."""
        before = self.presenter.roomy, self.invites
        self.presenter.roomy, self.invites = handless and not self.open_hands, invites
        return before != (self.presenter.roomy, self.invites)

    def _lay_out(self) -> Layout:
        layout = lay_out_room(self._window, len(self.seats)) if self.presenter.roomy else self._with_hand()
        return (
            layout._replace(field=layout.field.cut_right(INVITATION_WIDTH, GAP)[1])
            if self.invites
            else layout
        )

    def _with_hand(self) -> Layout:
        count = len(self.seats)
        spread = self.open_hands and self.presenter.spreads_hands
        far = tuple(seat for seat in range(count) if not (spread and seat == self.near))
        if self.fixed_near and self.near is not None:
            far = tuple((self.near + step) % count for step in range(1, count))
        held = self.view.counts if self.dealing else map(len, self.zones.hands)
        return lay_out(self._window, far, tuple(held) if spread else (), self.margins)

    def near_poses(self) -> dict[Card, Pose]:
        """The near hand at rest, by card, from the bottom up."""
        hand = [] if self.near is None else self.zones.hands[self.near]
        poses = zip(hand, self._held(hand), strict=True)
        return {sprite.card: pose for sprite, pose in poses if sprite.card}

    def near_sprite(self, card: Card) -> Sprite | None:
        hand = [] if self.near is None else self.zones.hands[self.near]
        return next((sprite for sprite in hand if sprite.card == card), None)

    def _fan(self, count: int) -> Sequence[Pose]:
        return hand_poses(count, self.layout.hand, self.presenter.holding)

    def _held(self, hand: Sequence[Sprite]) -> Sequence[Pose]:
        cards = tuple([sprite.card for sprite in hand])
        return held_poses(cards, self.presenter.group, self.layout.hand, self.presenter.holding)

    def _hand_poses(self, seat: int) -> Sequence[Pose]:
        hand = self.zones.hands[seat]
        cards = [sprite.card for sprite in hand if sprite.card]
        if self.dealing and not cards:
            # Each dealt card flies straight to where it will stay.
            count = self.view.counts[seat]
            places = self._fan(count) if seat == self.near else small_fan(count, self.layout.seats[seat])
            return places[: len(hand)]
        if seat == self.near:
            handled = self.handle(self.near_poses())
            fan = zip(hand, self._held(hand), strict=True)
            return [handled[sprite.card] if sprite.card else pose for sprite, pose in fan]
        if cards:
            known = iter(self.presenter.open_poses(self, seat, cards))
            waiting = small_fan(1, self.layout.seats[seat])[0]
            return [next(known) if sprite.card else waiting for sprite in hand]
        return small_fan(len(hand), self.layout.seats[seat])

    def aim(self) -> None:
        """Tells every sprite where the layout wants it."""
        zones, self.layout = self.zones, self._lay_out()
        stock = self.deck_pose if self.deck_in_middle else self.presenter.stock_pose(self.layout.field)
        table = self.presenter.table_poses(self, [sprite.card for sprite in zones.table if sprite.card])
        hands = (pose for seat in range(len(zones.hands)) for pose in self._hand_poses(seat))
        for sprite, pose in zip(
            zones.everything(), [*stacked(len(zones.stock), stock), *table, *hands], strict=True
        ):
            if pose is not sprite.pose or self.pinned:
                sprite.aim(self.pinned.get(sprite, pose))

    def update(self, dt: float) -> bool:
        """Returns whether anything still moves."""
        moving = (
            self.effects.update(dt, self.reduced_motion) | self.reactions.update(dt) | self.painter.refining
        )
        if self.reduced_motion:
            self.snap()
            return moving
        moving |= self.presenter.update(self, dt)
        self.aim()
        moving |= self.plates.update(self.layout, dt)
        for sprite in self.zones.everything():
            sprite.update(dt)
            moving |= sprite.moving
        return moving

    def fit(self, window: Box) -> None:
        if window != self._window:
            self._window = window
            self.effects.clear()
            self.snap()

    def draw(self, canvas: Canvas) -> None:
        """All but the cards that are in the air, which `draw_raised` puts above the scene's controls."""
        self.fit(canvas.box)
        canvas.cloth(self.cloth)
        self.effects.draw(canvas, self.reduced_motion, underneath=True)
        self.presenter.draw_field(canvas, self)
        self._draw_stock_place(canvas)
        self.painter.prepare(canvas, self.zones.everything())
        self.painter.draw(canvas, raised=False)
        self.presenter.draw_marks(canvas, self)
        plates.draw(canvas, self, self.presenter.words)
        if not self.dealing:
            self._warm_on = None
        elif self._warm_on is not canvas and canvas.render_ahead(partial(self._warm_up, canvas)):
            self._warm_on = canvas

    def _warm_up(self, canvas: Canvas) -> None:
        """The first card of each kind is slow to draw. Better now than while cards are flying."""
        cards = list({self.presenter.kind(card): card for card in self.view.rules.cards}.values())
        count, deck = max(self.view.counts), self.view.rules.cards
        # It is dealt as one fan, and may change its size when it is turned up and grouped.
        in_hand = self._fan(count)[0]
        shown = self._held([Sprite(deck[n * len(deck) // count]) for n in range(count)])[0]
        for card, lying in zip(cards, self.presenter.table_poses(self, cards), strict=True):
            for pose in (lying, shown):
                self.painter.art(canvas, card, pose.width, pose.compact)
            if lying.back_ink:
                self.painter.art(canvas, None, lying.width, lying.compact, back_ink=lying.back_ink)
        far = small_fan(1, next(iter(self.layout.seats.values())))[0]
        for pose in (in_hand, shown, far, self.presenter.stock_pose(self.layout.field)):
            self.painter.art(canvas, None, pose.width, compact=False)

    def _draw_stock_place(self, canvas: Canvas) -> None:
        place = self._stock_place
        canvas.plate(place, "chalk", place.w * CORNER, alpha=0.35, line=2)
        if not self.deck_in_middle:
            label = _("Stock {count}").format(count=len(self.zones.stock))
            canvas.text(label, self.stock_label, Style(Type.SMALL, "chalk", "bold"))

    def draw_raised(self, canvas: Canvas) -> None:
        self.painter.draw(canvas, raised=True)
        self.effects.draw(canvas, self.reduced_motion, underneath=False)
        bubbles.draw(canvas, self)
