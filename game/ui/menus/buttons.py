"""The buttons that lead out of a menu or a dialog."""

from collections.abc import Callable, Sequence

from game.ui.drawing.box import Box
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _

#: A control's name, its label, its icon, and what it does.
MenuEntry = tuple[str, str, str, Callable[[], object]]


def back_button(form: Form, box: Box, press: Callable[[], object], name: str = "back") -> None:
    form.button(name, box, _("Back"), press, icon="back", shortcut=Action.BACK)


def closing_button(
    form: Form, name: str, box: Box, label: str, press: Callable[[], object], icon: str = ""
) -> None:
    """A dialog's main button, where that is also the way back."""
    form.button(name, box, label, press, kind=Kind.PRIMARY, icon=icon, shortcut=Action.BACK, default=True)


def ways_on(form: Form, row: Box, entries: Sequence[MenuEntry], best: str) -> None:
    """Side by side. The first is the way back, and the one named `best` is urged."""
    for (name, label, icon, press), box in zip(entries, row.columns(len(entries)), strict=True):
        kind = Kind.PRIMARY if name == best else Kind.PLAIN
        shortcut = Action.BACK if name == entries[0][0] else None
        form.button(name, box, label, press, kind=kind, icon=icon, shortcut=shortcut, default=name == best)
