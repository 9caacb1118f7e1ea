"""What a table is being played for. This is free play; a level or a lesson says more."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.rules.events import Event
from game.rules.game import Move
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.scene import Scene
from game.words.text import Text

if TYPE_CHECKING:
    from game.ui.table.host import Host
    from game.ui.table.picker import Picker


#: A control's name, its label, its icon, and what it does.
MenuEntry = tuple[str, str, str, Callable[[], object]]


class Occasion:
    #: Whether the pause menu may change who sits where, and a move may be taken back for practice.
    informal = True
    #: Whether a round opens with the shuffle and the deal, and not with the cards in place.
    shows_deal = True
    #: The room that it needs for itself, above and below the field.
    margins = (0.0, 0.0)
    #: Whether it speaks in the place of the captions.
    narrates = False
    #: Hints aim at winning the round, so they would mislead where the goal is another.
    gives_hints = True
    #: Whether it tells the player what to lay.
    guided = False

    @property
    def title(self) -> str:
        """Its name in the player's language, if it has one. It may be a user's text."""
        return ""

    def update(self, host: "Host", dt: float) -> bool:
        """Lets time pass. Returns whether anything of its own still moves or waits."""
        return False

    def on_move(self, host: "Host", events: Sequence[Event]) -> None:
        """A move has been made and saved, and is about to be shown."""

    def objection(self, host: "Host", move: Move) -> Text:
        """Why a person's legal move is not wanted here. Empty if it is."""
        return ""

    def scripted(self, host: "Host") -> Move | None:
        """The computer's move, where it is laid down."""
        return None

    def holds(self, host: "Host") -> bool:
        """While true, nothing happens by itself: no computer's move, no catch and no ending."""
        return False

    def compose(self, canvas: Canvas, form: Form, picker: "Picker") -> None:
        """Draws above the table."""

    def pause_entries(self, host: "Host") -> list[MenuEntry]:
        """Entries of its own for the pause menu. One named like a usual entry takes its place."""
        return []

    def ending(self, host: "Host") -> Scene | None:
        """Asked whenever the table is still. A scene ends play and is laid over the table."""
        from game.ui.scenes.results import ResultsScene

        return ResultsScene(host.app, host) if host.session.round_over else None
