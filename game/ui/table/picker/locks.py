"""A band across the cards that are stuck behind one gap, with a padlock and the card that they wait for."""

from collections.abc import Mapping

from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.table.presenter import Awaited
from game.ui.table.sprites import Pose

#: Where a band lies, as shares of a card's height: under its large number, or in rows under its index.
_AT_FOOT, _UNDER_INDEX = 0.85, 0.38
_STRAP = 6
_RIM = 1.5
_TAG_HEIGHT = 22
_LOCK = 15
_NUMBER_WIDTH = 24
_TYPE = Style(Type.FINE, "chalk", "bold")


def runs(strips: Mapping[Card, Box], awaited: Mapping[Card, Awaited]) -> list[list[Card]]:
    """The neighbours in a row that wait for the same card."""
    found: list[list[Card]] = []
    before = ""
    for card, strip in strips.items():
        if card in awaited:
            if awaited.get(before) == awaited[card] and strips[before].x < strip.x:
                found[-1].append(card)
            else:
                found.append([card])
        before = card
    return found


def draw_locks(
    canvas: Canvas,
    poses: Mapping[Card, Pose],
    strips: Mapping[Card, Box],
    awaited: Mapping[Card, Awaited],
    in_rows: bool,
    arrow: Box | None,
) -> None:
    for run in runs(strips, awaited):
        y = max(poses[card].box.at(0, _UNDER_INDEX if in_rows else _AT_FOOT)[1] for card in run)
        y = min(y, canvas.box.bottom - _TAG_HEIGHT)
        left, right = strips[run[0]].x, strips[run[-1]].right
        _draw_band(
            canvas,
            Box(left, y - _STRAP / 2, right - left, _STRAP).inset(GAP_XS, 0),
            awaited[run[0]].number,
            arrow,
            shared=len(run) > 1,
        )


def _making_way(tag: Box, strap: Box, arrow: Box | None) -> Box:
    """A tag slides along its strap, out from under the focus. With no room there, it stands above it."""
    if arrow is None or not tag.inset(-_RIM).overlaps(arrow):
        return tag
    clear = arrow.inset(-2 * _RIM)
    beside = [x for x in (clear.x - tag.w, clear.right) if strap.x <= x <= strap.right - tag.w]
    if beside:
        return tag._replace(x=min(beside, key=lambda x: abs(x - tag.x)))
    return tag._replace(y=clear.y - tag.h)


def _draw_band(canvas: Canvas, strap: Box, missing: str, arrow: Box | None, shared: bool) -> None:
    if strap.w >= _LOCK + _NUMBER_WIDTH:
        tag = _making_way(
            Box.around(strap.centre, min(strap.w, _LOCK + _NUMBER_WIDTH + GAP), _TAG_HEIGHT), strap, arrow
        )
        lock, number = tag.middle(_LOCK + _NUMBER_WIDTH).cut_left(_LOCK)
    else:
        # On a narrow strip the number hangs under the padlock.
        tag = _making_way(Box.around(strap.centre, strap.w, _TAG_HEIGHT + _LOCK), strap, arrow)
        lock, number = tag.moved(0, GAP_XS).cut_top(_LOCK, -GAP_XS)
    for grown, role in ((_RIM, "paper"), (0, "ink")):
        if shared:
            canvas.plate(strap.inset(-grown), role)
        canvas.plate(tag.inset(-grown), role, _TAG_HEIGHT / 2 + grown)
    canvas.icon("lock", lock.centre, _LOCK, "chalk")
    canvas.text(missing, Box.around(number.centre, _NUMBER_WIDTH + GAP_S, _TAG_HEIGHT + GAP_S), _TYPE)
