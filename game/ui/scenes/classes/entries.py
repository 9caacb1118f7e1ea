"""What a teacher can do from the page of a class."""

from collections.abc import Callable
from functools import partial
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


def entries(navigator: Navigator, shown: SchoolClass | None, broken_off: bool) -> list[Entry]:
    """`shown` is None until a class has been made."""
    lesson = partial(navigator.lesson, shown.id) if shown and shown.pupils else None
    overview = partial(navigator.overview, shown.id) if shown and shown.pupils else None
    return [
        Entry("lesson", _("Continue the lesson") if broken_off else _("Start a lesson"), "play", lesson),
        Entry("overview", _("Overview"), "chart", overview),
        Entry("teams", _("Team quiz"), "screen", lambda: navigator.team_quiz(shown.id if shown else "")),
        Entry("print", _("Print"), "printer", partial(navigator.printouts, shown.id if shown else "")),
        Entry("guide", _("Lesson guide"), "book", partial(navigator.guide, shown.id if shown else "")),
    ]
