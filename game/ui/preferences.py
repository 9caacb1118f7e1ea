"""The settings, for scenes that need nothing else of the data folder."""

from collections.abc import Callable, Set
from typing import Any

from game.storage.home import Home
from game.storage.settings import Settings


class Preferences:
    def __init__(self, home: Home, apply: Callable[[Set[str]], None]) -> None:
        """`apply` hears which settings have changed."""
        self._home = home
        self._apply = apply

    @property
    def current(self) -> Settings:
        return self._home.settings

    def change(self, **changes: Any) -> None:
        """Saves the changes and puts them into effect."""
        self._home.change_settings(**changes)
        self._apply(changes.keys())
