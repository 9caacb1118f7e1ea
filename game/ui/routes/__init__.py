"""The one place that knows every screen, and hands each the services that it uses.

A scene is imported on the way there, so that the first frame waits for none but the title.
"""

import threading
from importlib import import_module

from game.ui.routes.solo import SoloRoutes
from game.ui.routes.table import TableRoutes

_ON_THE_WAY = (
    *("game.play.opening", "game.play.matchmaking", "game.ui.rewards", "game.ui.scenes.table"),
    "game.ui.scenes.cup.decoration",
    *("game.ui.scenes.arcade.level_decoration", "game.ui.scenes.setup", "game.ui.scenes.results.evening"),
)


class Routes(SoloRoutes, TableRoutes):
    def load_ahead(self) -> None:
        """Behind the title screen, so that the way to the table waits for no import."""
        threading.Thread(target=_load, name="imports", daemon=True).start()


def _load() -> None:
    for module in _ON_THE_WAY:
        import_module(module)
    from game.storage.levels import shipped_levels

    # The arcade opens on both tours, and reading them takes longer than a frame may.
    shipped_levels()
