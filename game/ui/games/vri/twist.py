"""Choosing a suit on the wheel: by turning it, flicking it, clicking a segment or stepping with keys."""

import math
from collections.abc import Callable

from game.rules.game import Card
from game.rules.vri.state import Play
from game.ui.drawing.box import TARGET, Box, Point
from game.ui.drawing.scale import GAP
from game.ui.games.vri.presenter import VriPresenter
from game.ui.games.vri.wheel import Wheel
from game.ui.input.actions import Action, Pointer, Touch
from game.ui.input.focus import Control, Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.client import TableClient
from game.ui.table.sprites import Pose
from game.words.text import rich
from game.words.vri.inline import Suit

WHEEL = "wheel"
TWIST = "twist"

#: Less than this many radians between press and release is a click.
_CLICK_ARC = 0.08
_EIGHT_TILT = 9
_EIGHT_LIFT = 0.6


class Twist:
    """An eight waits over the pile while its suit is chosen."""

    def __init__(
        self, client: TableClient, presenter: VriPresenter, focus: Focus, lay: Callable[[str], object]
    ) -> None:
        """`lay` plays the eight with a suit."""
        self._client = client
        self._presenter = presenter
        self._focus = focus
        self._lay = lay
        self._wheel = presenter.wheel
        self._hand = _WheelHand(presenter.wheel)

    @property
    def open(self) -> bool:
        return self._presenter.choosing

    def begin(self, eight: Card, hinted_suit: str | None) -> bool:
        """Whether the eight may be laid. If not, the person is told why."""
        client = self._client
        moves = [str(Play((eight,), suit)) for suit in self._presenter.tables.suits]
        # A tutorial may want one suit only, and that is no reason to refuse the eight.
        wanted = client.view.legal if client.latest.offers.wanted is None else client.latest.offers.wanted
        self._presenter.choosing = client.may_lay and not set(moves).isdisjoint(wanted)
        if self.open:
            self._focus.name = WHEEL
            if hinted_suit:
                self._wheel.turn_to(self._presenter.tables.suits.index(hinted_suit))
        else:
            client.attempt(moves[:1])
        return self.open

    def end(self) -> None:
        self._presenter.choosing = False
        self._hand.release()

    def eight_pose(self) -> Pose:
        pile = self._presenter.field(self._client.stage).pile
        return pile._replace(x=pile.x + pile.width / 2, angle=_EIGHT_TILT, lift=_EIGHT_LIFT)

    def on_pointer(self, pointer: Pointer) -> None:
        if self._hand.on_pointer(pointer, self._presenter.field(self._client.stage).wheel):
            self._confirm()

    def compose(self, form: Form, cancel: Callable[[], object]) -> None:
        field, decided = self._presenter.field(self._client.stage), self._wheel.decided
        label = rich(_("Twist to {suit}"), suit=Suit(self._presenter.tables.suits[self._wheel.segment]))
        form.spot(
            Control(WHEEL, field.wheel, self._confirm, adjust=self._step, default=True, label=label),
            field.wheel.w,
        )
        box = Box.around((field.tray.x, field.tray.y - TARGET * 0.6), field.swap.w, TARGET)
        form.button(TWIST, box, _("Twist"), self._confirm, kind=Kind.PRIMARY, icon="check", enabled=decided)
        form.button("untwist", box.moved(0, TARGET + GAP), _("Cancel"), cancel, shortcut=Action.BACK)

    def _step(self, by: int) -> None:
        self._wheel.turn_to(self._wheel.segment + by)

    def _confirm(self) -> None:
        if self._wheel.decided:
            self._lay(self._presenter.tables.suits[self._wheel.segment])


class _WheelHand:
    def __init__(self, wheel: Wheel) -> None:
        self._wheel = wheel
        self._bearing: float | None = None
        self._travel = 0.0

    def release(self) -> None:
        """The choice is called off, perhaps in the middle of a drag."""
        if self._bearing is not None:
            self._bearing = None
            self._wheel.turn_to(self._wheel.segment)

    def on_pointer(self, pointer: Pointer, box: Box) -> bool:
        """Returns whether the segment that was already chosen has been clicked."""
        bearing = _bearing(box.centre, pointer.at)
        if pointer.touch is Touch.DOWN and math.dist(box.centre, pointer.at) <= box.w / 2:
            self._bearing, self._travel = bearing, 0
        elif pointer.touch is Touch.MOVE and self._bearing is not None:
            turned = math.remainder(bearing - self._bearing, math.tau)
            self._bearing, self._travel = bearing, self._travel + abs(turned)
            if self._travel > _CLICK_ARC:
                self._wheel.pull(turned)
        elif pointer.touch is Touch.UP and self._bearing is not None:
            self._bearing = None
            if self._travel > _CLICK_ARC:
                self._wheel.let_go()
                return False
            clicked = self._wheel.segment_at(bearing)
            chosen = self._wheel.decided and clicked == self._wheel.segment
            self._wheel.turn_to(clicked)
            return chosen
        return False


def _bearing(centre: Point, at: Point) -> float:
    return math.atan2(at[0] - centre[0], centre[1] - at[1])
