"""What a teacher can do from the page of a class."""

from collections.abc import Callable
from typing import NamedTuple

from game.storage.classes import SchoolClass
from game.ui.language import _
from game.ui.navigator import Navigator


class Entry(NamedTuple):
    name: str
    label: str
    icon: str
    #: None greys it out.
    press: Callable[[], object] | None


def entries(navigator: Navigator, shown: SchoolClass | None) -> list[Entry]:
    """There is room for six. `shown` is None until a class has been made."""
    return [
        Entry("rules", _("How to play"), "book", navigator.rules),
    ]
