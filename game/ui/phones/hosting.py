"""The party's life in the window: it listens for as long as an open scene has use for it."""

import threading
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.storage.home import Home
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.storage.phones import PhoneMatch
    from game.web.party import Party
    from game.web.room import Painter

#: A host and a port, or None for the network that the phones are most likely on.
Listen = tuple[str, int] | None
LOOPBACK = ("127.0.0.1", 0)

_SIGN_HEIGHT, _SIGN_WORDS = 19, 300


class Hosting:
    def __init__(self, home: Home, listen: Listen) -> None:
        self._home, self._listen = home, listen
        self.party: Party | None = None
        self._work = threading.Event()

    def open(self, paint: "Painter", resumed: "PhoneMatch | None" = None) -> "Party":
        """The party that is going on, unless an earlier one is to be resumed. Raises BadInput."""
        from game.web.addresses import Address
        from game.web.party import Party

        if resumed:
            self.close()
        if self.party is None:
            listen = Address(*self._listen) if self._listen else None
            self.party = Party(self._home, current_language().code, paint, self._work.set, listen, resumed)
        return self.party

    def close(self) -> None:
        if self.party:
            self.party.close()
            self.party = None

    def tick(self, scenes: Sequence[Scene], hidden: bool) -> bool:
        """Returns whether there is something new to show."""
        if self.party is None:
            return False
        self._work.clear()
        if self.party.room.activity.follows_window:
            self.party.room.pause(hidden or scenes[-1].pauses_phones)
        happened = self.party.tick()
        if not any(scene.hosts_phones for scene in scenes):
            self.close()
        return happened or self.party is None

    def sleep(self, seconds: float) -> None:
        """A phone ends it at once."""
        if self.party:
            self._work.wait(seconds)
        else:
            time.sleep(seconds)

    def draw_sign(self, canvas: Canvas) -> None:
        """A tab at the window's upper edge, over every scene."""
        if self.party is None:
            return
        text = _("Open for phones · {code}").format(code=self.party.room.door.code)
        style, room = Style(Type.FINE - 1, "ink", "bold"), Box(0, 0, _SIGN_WORDS, _SIGN_HEIGHT)
        width = canvas.lettering(text, room, style).width / canvas.scale
        tab = Box.around((canvas.box.centre[0], 0), width + _SIGN_HEIGHT + 2 * GAP, 2 * _SIGN_HEIGHT)
        canvas.plate(tab, "gold", GAP)
        icon, words = tab.inset(GAP, 0).cut_bottom(_SIGN_HEIGHT)[0].cut_left(_SIGN_HEIGHT - GAP_S, GAP_S)
        canvas.icon("phone", icon.centre, icon.w)
        canvas.text(text, Box.around(words.centre, room.w, room.h), style)
