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

_LEAST_SERVICE = 0.003
_SIGN_HEIGHT, _SIGN_WORDS = 19, 300


class Hosting:
    def __init__(self, home: Home, listen: Listen) -> None:
        self._home, self._listen = home, listen
        self.party: Party | None = None
        self._work = threading.Event()
        #: Something has happened since the last frame.
        self._news = False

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
        if self.party.room.activity.follows_window:
            self.party.room.pause(hidden or scenes[-1].pauses_phones)
        happened, self._news = self._news | self.party.take_in(), False
        if not any(scene.hosts_phones for scene in scenes):
            self.close()
        return happened or self.party is None

    def serve_until(self, deadline: float, asleep: bool) -> None:
        """Spends the time between two frames on the phones' pages, or asleep."""
        if self.party is None:
            time.sleep(max(0, deadline - time.perf_counter()))
            return
        # A move at the window's own table is not kept waiting. A class makes too many for that.
        or_news = asleep or self.party.table is not None
        # Frames that leave no time must not starve the phones.
        deadline = max(deadline, time.perf_counter() + _LEAST_SERVICE)
        while (left := deadline - time.perf_counter()) > 0:
            self._work.clear()
            self._news |= self.party.take_in()
            if (or_news and self._news) or not (self.party.room.publish() or self._work.wait(left)):
                return

    def serve_all(self) -> None:
        """For a loop with no time between its frames."""
        if self.party:
            self._news |= self.party.take_in()
            while self.party.room.publish():
                pass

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
