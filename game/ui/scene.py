"""What the app asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.input.actions import Action, Pointer, Press
from game.ui.input.focus import Focus
from game.ui.input.form import Form
from game.words.text import Text


class Script(NamedTuple):
    """A screen in words, for whoever cannot see it. Empty lines are left out."""

    #: Said on arriving and on coming back, and when it changes.
    title: Text = ""
    #: Each line is said once, as soon as it is among them.
    news: Sequence[Text] = ()
    #: Read on request.
    details: Sequence[Text] = ()

    @property
    def lines(self) -> list[Text]:
        return [line for line in (self.title, *self.news, *self.details) if line]


class Scene(ABC):
    #: Lies over a dimmed still of the scene below, instead of covering the window itself.
    overlay = False
    #: While it is on top, phones cannot play.
    pauses_phones = True
    #: A room watches it with nobody at the keys, so the screensaver waits while it is open.
    projected = False
    #: It says what changes, and where the focus is. The screen reader only reads it on request.
    speaks_for_itself = False

    def __init__(self) -> None:
        self.focus = Focus()

    @property
    def confidential(self) -> bool:
        """Whether its last picture must vanish at once, with no transition."""
        return False

    @property
    def hosts_phones(self) -> bool:
        """The game stops listening as soon as no open scene does."""
        return False

    @property
    def situation(self) -> object:
        """Changes when other controls come to lie under the pointer. A double click does not reach across."""
        return id(self)

    @abstractmethod
    def compose(self, canvas: Canvas, form: Form) -> None:
        """Draws the frame and declares its controls, from the scene's state alone."""

    def script(self, drawn: Script) -> Script:
        """Asked after each frame while speech is on. `drawn` is what the frame's own texts say."""
        return drawn

    def keys(self) -> Mapping[Action | str, Text]:
        """For the list of keys: those that work here and are no control's shortcut, and what each does."""
        return {}

    def update(self, dt: float) -> bool:
        """Lets time pass. Returns whether anything still moves or waits: if not, the app goes to sleep."""
        return False

    def doze(self, seconds: float) -> bool:
        """Asked now and then while the app sleeps, with how long it has slept. Returns whether to wake it."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """Sees a raw event before anything else does, and returns whether it took it."""
        return False

    def on_press(self, press: Press) -> bool:
        """Sees a press before the form does, and returns whether it took it."""
        return False

    def on_press_above(self, action: Action) -> None:  # noqa: B027
        """Hears, from the bottom of the stack, of a press that an overlay has not taken."""

    def before_pointer(self, pointer: Pointer) -> bool:
        """Sees the pointer before the form does, and returns whether it took it."""
        return False

    def on_pointer(self, pointer: Pointer) -> None:  # noqa: B027
        """Hears of the pointer when no control has taken it."""

    def on_cover(self) -> None:  # noqa: B027
        """Another scene is about to lie over this one, or the window has lost the focus."""

    def on_return(self) -> None:  # noqa: B027
        """The scene that lay over this one has gone."""

    def on_leave(self) -> None:  # noqa: B027
        """The scene is taken off the stack for good."""
