"""What the guests of a room are playing. This is none: they wait."""

from collections.abc import Sequence

from game.match.seats import Help, Seat
from game.web.asks import Ask
from game.web.guest import Guest
from game.web.pages.page import Screen
from game.web.pages.press import Press
from game.words.language import Language


class Activity:
    #: The host has a menu open on the laptop. `Room.pause` sets it.
    paused = False
    #: Whether a menu or a hidden window pauses it.
    follows_window = True
    #: It is played with the easy deck, so a race that interrupts it is easy too.
    easy = False

    @property
    def awaited(self) -> Sequence[Seat]:
        """The people who are in it, and have no phone yet."""
        return ()

    @property
    def others(self) -> Sequence[Seat]:
        """Those who are in it, and whom no phone may claim to be."""
        return ()

    @property
    def helps(self) -> Sequence[Help]:
        """What a guest may choose from."""
        return tuple(Help)

    def primer(self, language: Language) -> tuple[str, ...]:
        """The rules, where a guest has no laptop to read them on."""
        return ()

    def meet(self, guest: Guest) -> None:
        """A guest has said who they are, or has another name or help now."""

    def part(self, guest: Guest) -> None:
        """A guest has left, or has been shown out."""

    def answer(self, guest: Guest, ask: Ask) -> None:
        """Whatever is not the room's own business."""

    def collect(self) -> set[Guest]:
        """Takes in what has happened, and returns whose pages may have changed."""
        return set()

    def screen(self, guest: Guest, press: Press) -> Screen | None:
        """None for a guest who has no part in it."""
        return None
