"""Every screen of the game. Each module here lists, in `SCREENS`, the ways to its own from the title."""

import importlib
import pkgutil
from collections.abc import Callable

from game.ui.rehearsal.driver import Driver

Screens = dict[str, Callable[[Driver], object]]


def all_screens() -> Screens:
    modules = (
        importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: way for module in modules for name, way in module.SCREENS.items()}
