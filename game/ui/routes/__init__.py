"""The one place that knows every screen, and hands each the services that it uses.

A scene is imported on the way there, so that the first frame waits for none but the title.
"""

import threading
from dataclasses import dataclass, field
from importlib import import_module

from game.ui.routes.solo import SoloRoutes
from game.ui.routes.table import TableRoutes

_ON_THE_WAY = (
    *("game.play.opening", "game.play.matchmaking", "game.ui.rewards", "game.ui.scenes.table"),
    "game.ui.scenes.cup.decoration",
    "game.ui.menus.plaques",
    *("game.ui.scenes.arcade.level_decoration", "game.ui.scenes.setup", "game.ui.scenes.results.evening"),
)


@dataclass
class Routes(SoloRoutes, TableRoutes):
    _loader: threading.Thread | None = None
    _closing: threading.Event = field(default_factory=threading.Event)

    def load_ahead(self) -> None:
        """Behind the title screen, so that the way to the table waits for no import."""
        self._loader = threading.Thread(target=self._load, name="ahead", daemon=True)
        self._loader.start()

    def stop_loading(self) -> None:
        self._closing.set()
        if self._loader:
            self._loader.join()

    def _load(self) -> None:
        _import_ahead()
        from game.storage.players.past_deeds import credit_past

        credit_past(self._home, self._closing)


def _import_ahead() -> None:
    for module in _ON_THE_WAY:
        import_module(module)
    from game.storage.levels import shipped_levels

    # The arcade opens on both tours, and reading them takes longer than a frame may.
    shipped_levels()
