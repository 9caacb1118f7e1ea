"""Controls made of several buttons: a choice in a row or on a stepper, and the pages of a long list."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.scale import GAP
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.phrases import aloud

T = TypeVar("T")

_PAGES_WORTH_A_JUMP = 4


class Choice(NamedTuple):
    label: str
    meaning: str = ""
    #: For those who are only told of it, where the meaning is advice for whoever chooses.
    fact: str = ""


def choice(
    form: Form,
    name: str,
    row: Box,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    says: str,
) -> None:
    """A button for each value, named `name.value`. The one in force is lit and ticked.

    `says` is what is being chosen.
    """
    for value, box in zip(labels, row.columns(len(labels)), strict=True):
        kind, icon = (Kind.PRIMARY, "check") if value == chosen else (Kind.PLAIN, "")
        told = aloud(says, labels[value], chosen=value == chosen)
        form.button(
            f"{name}.{value}", box, labels[value], partial(choose, value), kind=kind, icon=icon, says=told
        )


def choose_among(
    form: Form,
    name: str,
    box: Box,
    choices: Mapping[T, Choice],
    chosen: T,
    change: Callable[[T], object],
    says: str,
) -> Choice:
    """A stepper through the choices. Returns the one in force."""
    values = list(choices)
    place = values.index(chosen) if chosen in choices else len(values) - 1
    choice = choices[values[place]]
    less, more = place > 0, place < len(values) - 1
    value = ". ".join(filter(None, choice))
    form.stepper(name, box, value, lambda by: change(values[place + by]), less, more, says, choice.label)
    return choice


class Pager:
    def __init__(self, name: str, per_page: int) -> None:
        self.name = name
        self.per_page = per_page
        self.page = 0

    def show(self, index: int) -> None:
        """Turns to the page that has this item."""
        self.page = index // self.per_page

    def compose(self, form: Form, box: Box, items: Sequence[T], says: str) -> Sequence[T]:
        """Returns the items of the open page of the list that `says` names. One page needs no controls."""
        pages = max(1, math.ceil(len(items) / self.per_page))
        self.page = page = min(self.page, pages - 1)
        if pages >= _PAGES_WORTH_A_JUMP and box.w > 7 * TARGET:
            first, box = box.cut_left(TARGET, GAP)
            last, box = box.cut_right(TARGET, GAP)
            jumps = ("first", first, 0, _("first page")), ("last", last, pages - 1, _("last page"))
            for end, at, target, where in jumps:
                name, turn = f"{self.name}.{end}", partial(self._turn, pages, target - page)
                told = aloud(says, where)
                form.button(name, at, "", turn, icon=end, enabled=target != page, focusable=False, says=told)
        if pages > 1:
            label = _("{number} of {pages}").format(number=page + 1, pages=pages)
            value = _("page {number} of {pages}").format(number=page + 1, pages=pages)
            form.stepper(self.name, box, value, partial(self._turn, pages), says=says, printed=label)
        return items[page * self.per_page : (page + 1) * self.per_page]

    def _turn(self, pages: int, by: int) -> None:
        """The pages go round, so that keys and pads come to the last one in a single step."""
        self.page = (self.page + by) % pages
