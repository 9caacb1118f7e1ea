"""A page of the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.menus.still_life import Row


class Page(NamedTuple):
    title: str
    points: Sequence[str]
    picture: Sequence[Row]
