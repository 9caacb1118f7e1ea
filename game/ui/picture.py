"""What the window shows: the scenes, and above them the phones' sign and the banner."""

from game.ui import memory, sdl
from game.ui.display import Display
from game.ui.drawing.compositor import Compositor
from game.ui.notices import Banner
from game.ui.phones.hosting import Hosting
from game.ui.stack import Stack
from game.ui.window import Window


class Picture:
    def __init__(
        self, window: Window, display: Display, stack: Stack, hosting: Hosting, banner: Banner
    ) -> None:
        self._window = window
        self._display = display
        self._stack = stack
        self._hosting = hosting
        self._banner = banner
        self.compositor = Compositor()
        #: Whether the form holds the top scene's controls as they are now.
        self.current = False

    def compose(self, deadline: float | None = None) -> bool:
        """Returns whether there is something to show."""
        canvas = self._display.canvas
        shows = self._stack.compose(canvas, self._display.form, deadline)
        with canvas.unspoken():
            self._hosting.draw_sign(canvas)
            self._banner.draw(canvas)
        self.current = self._stack.printed
        return shows

    def show(self) -> bool:
        """Returns whether the window has changed."""
        regions = self.compositor.present(self._window.surface, self._display.canvas.blits)
        if regions:
            sdl.show(self._window.native, regions)
        return bool(regions)

    def keep_lid(self) -> None:
        """Before a new scene is drawn over the last."""
        if self._stack.wants_lid:
            self._stack.wants_lid = False
            self._stack.keep_lid(self._window.surface)

    def forget(self) -> None:
        """All that was drawn on an earlier canvas."""
        self._stack.forget_pictures()
        self.compositor.forget()
        self.current = False

    def tidy(self) -> None:
        """Gives back the memory of the scenes that have gone."""
        if self._stack.untidy:
            self._stack.untidy = False
            if self._stack.top.overlay:
                memory.clear_table(self._display.canvas)
            memory.give_back()
