"""The table with no hand on it, for people who sit across the room with their phones."""

from functools import lru_cache

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S
from game.ui.table.layout import Layout, SeatPlace

_WIDEST = 1720
_PLATE = (290, 84)
_FAN = 96
_ROUND_LABEL = 80
_CAPTION = 42
_HIDDEN_FAN = 36


@lru_cache(maxsize=4)
def lay_out_room(window: Box, count: int) -> Layout:
    """The seats go clockwise from the lower left corner. Whose turn it is stands in the hand's place."""
    whole = window.middle(_WIDEST).inset(GAP_M, 0).cut_top(GAP_L + GAP_S)[1].cut_bottom(GAP)[1]
    slots_above = count - 2
    top, rest = whole.cut_top(_PLATE[1] if slots_above else TARGET, GAP_S)
    round_label, band = top.cut_left(_ROUND_LABEL, GAP)
    menu, band = band.cut_right(TARGET, GAP)
    bottom, field = rest.cut_bottom(_PLATE[1], GAP_S)
    caption = band.middle(h=_CAPTION)
    if slots_above:
        caption, field = field.cut_bottom(_CAPTION)
    left, bottom = bottom.cut_left(_PLATE[0] + _FAN, GAP_S)
    right, middle = bottom.cut_right(_PLATE[0] + _FAN, GAP_S)
    last = SeatPlace(*right.cut_right(_PLATE[0], GAP_S))
    places = [*map(_place, (left, *band.columns(slots_above))), last]
    seats = dict(enumerate(places))
    return Layout(
        round_label.middle(h=TARGET + GAP), menu.middle(h=TARGET), seats, field, caption, middle, left, right
    )


def _place(slot: Box) -> SeatPlace:
    if slot.w >= _PLATE[0] + _FAN:
        return SeatPlace(*slot.middle(_PLATE[0] + _FAN).cut_left(_PLATE[0], GAP_S))
    plate = slot.middle(_PLATE[0])
    return SeatPlace(plate, plate.middle(_HIDDEN_FAN))
