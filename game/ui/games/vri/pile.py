"""The pile: how its cards lie, the ring round it, and the sum of the last pair."""

from collections.abc import Sequence

from game.rules.game import Card
from game.rules.vri.pairs import Equation
from game.rules.vri.tables import Tables
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import last_play, sums
from game.ui.games.vri.field import PAIR_SPREAD
from game.ui.games.vri.toss import Toss
from game.ui.language import _
from game.ui.table.sprites import Pose
from game.ui.table.stage_state import StageState
from game.words.vri.inline import EQUALS
from game.words.vri.sums import as_on_cards, written

_CARDS_SHOWN = 6
_PAIR_TILTS = (-2, 1.5)
#: In card widths.
_RING = 1.9
_SUM_SIZE = Type.FIGURE
_SUM_PADDING = GAP_XL
_PAST_SIZE = Type.BODY
_PAST_HEIGHT = 40
_PAST_LABEL = Style(Type.SMALL, "chalk_soft", align=0)


class Pile:
    def __init__(self) -> None:
        self._toss = Toss()
        self._count = 0

    def poses(self, place: Pose, cards: Sequence[Card], pair: Sequence[Card], tidy: bool) -> list[Pose]:
        """The cards of the pair lie spread and almost straight. A tidy pile is half as scattered."""
        spread = dict(zip(pair, zip(PAIR_SPREAD, _PAIR_TILTS, strict=True), strict=False))
        poses = []
        for depth, card in enumerate(reversed(cards)):
            x, y, angle = self._toss.lie(card)
            if card in spread:
                x, y, angle = spread[card][0] + x / 8, y / 2, spread[card][1] + angle / 10
            elif tidy:
                x, y, angle = x / 2, y / 2, angle / 2
            at = place.x + x * place.width, place.y + y * place.width
            poses.append(Pose(*at, place.width, angle, buried=depth >= _CARDS_SHOWN))
        return poses[::-1]

    def update(self, stage: StageState, place: Pose, dt: float) -> bool:
        """Tosses new cards in from their player's side. Returns whether one still slides."""
        if play := last_play.laid(stage):
            far = stage.layout.seats.get(play.seat)
            x, y = (far.plate if far else stage.layout.hand).centre
            for sprite in stage.zones.table[self._count :]:
                self._toss.throw(sprite.card or "", (place.x - x, place.y - y))
        self._count = len(stage.zones.table)
        return self._toss.update(dt)

    def snap(self, stage: StageState) -> None:
        self._toss.settle()
        self._count = len(stage.zones.table)


def draw_ring(canvas: Canvas, place: Pose, field: Box, lit: bool) -> None:
    diameter = min(place.width * _RING, field.h - GAP_M)
    ring = Box.around((place.x, place.y), diameter, diameter)
    canvas.plate(ring, "night", alpha=0.2)
    if lit:
        canvas.plate(ring, "gold", line=4)
    else:
        canvas.plate(ring, "chalk", alpha=0.3, line=2)


def draw_sum(canvas: Canvas, box: Box, tables: Tables, equation: Equation) -> None:
    line, room = [as_on_cards(tables, equation)], box.inset(_SUM_PADDING, GAP_S)
    plate = box.middle(sums.picture(canvas, line, room, _SUM_SIZE).width / canvas.scale + 2 * _SUM_PADDING)
    canvas.plate(plate.moved(0, 3), "night", alpha=0.6)
    canvas.plate(plate, "paper")
    sums.draw(canvas, line, room, _SUM_SIZE)


def draw_past_sum(canvas: Canvas, box: Box, tables: Tables, equation: Equation) -> None:
    """Small and in chalk, since its result is the target no longer."""
    left, sign, right, target = equation
    first, second, result = (tables.card[card].face for card in (left, right, target))
    line, label = [written(first, sign, second, EQUALS, result)], _("Last pair:")
    label_room, room = box.middle(h=_PAST_HEIGHT).cut_left(box.w / 3, 2 * _SUM_PADDING)
    label_width = canvas.lettering(label, label_room, _PAST_LABEL).width / canvas.scale
    picture = sums.picture(canvas, line, room, _PAST_SIZE, "chalk_soft")
    both = box.middle(label_width + GAP + picture.width / canvas.scale, _PAST_HEIGHT)
    canvas.plate(both.inset(-2 * GAP, -2), "night", alpha=0.35)
    canvas.text(label, label_room._replace(x=both.x), _PAST_LABEL)
    sums.draw(canvas, line, room._replace(x=both.x + label_width + GAP), _PAST_SIZE, 0, "chalk_soft")
