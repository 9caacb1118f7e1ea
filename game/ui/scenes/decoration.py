"""What the window adds to a table for the mode that is played. This is free play, which needs nothing."""

from collections.abc import Callable

from game.play.messages import Message
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.menus.buttons import MenuEntry
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.results import ResultsScene
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker
from game.ui.table.spoken import Occasion


class Decoration(Occasion):
    #: Whether the match opens with the shuffle and the deal, and not with the cards in place.
    shows_deal = True
    #: The room that it needs for itself, above and below the field.
    margins = (0.0, 0.0)

    def __init__(self, navigator: Navigator, leave: Callable[[], object] | None = None) -> None:
        self._navigator = navigator
        #: The way from a match that is not over.
        self.leave = leave or navigator.to_title

    def update(self, client: TableClient, dt: float) -> bool:
        """Lets time pass. Returns whether anything of its own still moves or waits."""
        return False

    def doze(self) -> None:
        """Now and then, while the app sleeps."""

    def hear(self, client: TableClient, message: Message) -> None:
        """Of every message from the runner, once the stage has."""

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        """Draws above the table."""

    def pause_entries(self, client: TableClient) -> list[MenuEntry]:
        """Entries of its own for the pause menu. One named like a usual entry takes its place."""
        return []

    def ending(self, client: TableClient) -> Scene | None:
        """Asked whenever the table is still. A scene ends play and is laid over the table."""
        return ResultsScene(self._navigator, client, self.leave) if client.latest.round_end else None
