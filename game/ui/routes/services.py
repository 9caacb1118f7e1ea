"""What the routes hand to the screens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.ai.worker import Worker
from game.match.seats import Seat
from game.storage.home import Home
from game.ui import cast, file_manager
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.input.devices import Devices
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.phones.hosting import Hosting
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.play.opening import Opener
    from game.ui.menus.plaques import Plaques
    from game.ui.rewards import Prizes
    from game.ui.table.stage_state import StageKit


@dataclass
class Services(Navigator):
    _stack: Stack
    _home: Home
    _worker: Worker
    _display: Display
    _preferences: Preferences
    _audio: Audio
    _devices: Devices
    _banner: Banner
    _hosting: Hosting
    _chance: Random
    _quit: Callable[[], None]
    #: The id of the saved match whose table is open, or is being opened.
    match_at_table: str | None = None
    #: Since the menus were last come back to.
    _has_played: bool = False
    #: A rehearsal replaces it, so that no monkey opens windows on the real desktop.
    open_folder: Callable[[Path, Callable[[], object]], object] = file_manager.show_folder

    def push(self, scene: Scene) -> None:
        self._stack.push(scene)

    def pop(self) -> None:
        self._stack.pop()

    def show_folder(self, folder: Path) -> None:
        excuse = _("The folder could not be shown: {path}").format(path=folder)
        self.open_folder(folder, partial(self._banner.say, excuse))

    def quit(self) -> None:
        self._quit()

    @cached_property
    def _prizes(self) -> "Prizes":
        from game.ui.rewards import Prizes

        return Prizes(self._home)

    @cached_property
    def plaques(self) -> "Plaques":
        from game.ui.menus.plaques import Plaques

        self._banner.plaques = plaques = Plaques(self._audio, self._preferences, self._display.speaker)
        return plaques

    def _opener(self) -> "Opener":
        from game.play.opening import Opener

        return Opener(self._home, self._worker, self._chance, cast.filled)

    def _stage_kit(self, seats: Sequence[Seat] = ()) -> "StageKit":
        from game.ui.table.stage_state import StageKit

        return StageKit(self._display, self._audio, self._preferences, self._prizes.dress(seats))
