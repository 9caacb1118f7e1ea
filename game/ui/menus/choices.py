"""Controls made of several buttons: one choice among a few, and the pages of a long list."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.input.form import Form, Kind
from game.ui.language import _

T = TypeVar("T")

_PAGES_WORTH_A_JUMP = 4


def choice(
    form: Form, name: str, row: Box, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """A button for each value, named `name.value`. The one in force is lit and ticked."""
    for value, box in zip(labels, row.columns(len(labels)), strict=True):
        kind, icon = (Kind.PRIMARY, "check") if value == chosen else (Kind.PLAIN, "")
        form.button(f"{name}.{value}", box, labels[value], partial(choose, value), kind=kind, icon=icon)


class Pager:
    def __init__(self, name: str, per_page: int) -> None:
        self.name = name
        self.per_page = per_page
        self.page = 0

    def show(self, index: int) -> None:
        """Turns to the page that has this item."""
        self.page = index // self.per_page

    def compose(self, form: Form, box: Box, items: Sequence[T]) -> Sequence[T]:
        """Returns the items of the open page. A single page needs no controls."""
        pages = max(1, math.ceil(len(items) / self.per_page))
        self.page = page = min(self.page, pages - 1)
        if pages >= _PAGES_WORTH_A_JUMP and box.w > 7 * TARGET:
            first, box = box.cut_left(TARGET, GAP)
            last, box = box.cut_right(TARGET, GAP)
            for end, at, target in (("first", first, 0), ("last", last, pages - 1)):
                turn = partial(self._turn, target - page)
                form.button(
                    f"{self.name}.{end}", at, "", turn, icon=end, enabled=target != page, focusable=False
                )
        if pages > 1:
            label = _("{number} of {pages}").format(number=page + 1, pages=pages)
            # The pages go round, so that keys and pads come to the last one in a single step.
            form.stepper(self.name, box, label, lambda by: self._turn((page + by) % pages - page))
        return items[page * self.per_page : (page + 1) * self.per_page]

    def _turn(self, by: int) -> None:
        self.page += by
