"""The arena's entries: built-in bots, characters, the yardsticks, and plug-ins."""

import importlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from types import ModuleType
from typing import Any, Protocol

from game.ai.catalogue import PLAYERS, choose
from game.match.fields import inside
from game.match.plugin_view import plain_view
from game.rules.errors import BadInput, quoted
from game.rules.game import Move, View
from game.storage.text_files import read_text

YARDSTICKS = ("greedy", "keeper")
LARGEST_PLUG_IN = 64 * 2**20

_LONGEST_MESSAGE = 200


class ArenaBot(Protocol):
    def move(self, view: View, seed: int) -> tuple[Move, float]:
        """A legal move, and the seconds that the choice took."""


def is_plug_in(name: str) -> bool:
    return name.lower().endswith(".py")


def load_bot(name: str, index: int) -> ArenaBot:
    """Runs a plug-in's file. Each entry gets a module of its own, so two seats share no variables."""
    if name in PLAYERS:
        return _BuiltIn(name)
    if name in YARDSTICKS:
        return _PlugIn(importlib.import_module(f"game.lab.yardsticks.{name}"))
    with inside(name):
        return _PlugIn(_run_file(Path(name).expanduser().absolute(), f"elevens_plug_in_{index}"))


class _BuiltIn:
    def __init__(self, name: str) -> None:
        self._name = name
        self._loaded = False

    def move(self, view: View, seed: int) -> tuple[Move, float]:
        if not self._loaded and len(view.legal) > 1:
            # The first choice loads code and weights, which is no part of the time per move.
            choose(self._name, view, seed)
            self._loaded = True
        start = perf_counter()
        return choose(self._name, view, seed), perf_counter() - start


class _PlugIn:
    def __init__(self, module: ModuleType) -> None:
        if not callable(getattr(module, "choose", None)):
            raise BadInput("a plug-in must define a function choose(view)")
        self._choose: Callable[[dict[str, Any]], object] = module.choose
        self._file = module.__file__

    def move(self, view: View, seed: int) -> tuple[Move, float]:
        plain = plain_view(view)
        start = perf_counter()
        try:
            answer = self._choose(plain)
        except BaseException as error:
            raise BadInput(f"raised {_described(error, self._file)}") from None
        seconds = perf_counter() - start
        if not isinstance(answer, str) or answer not in view.legal:
            raise BadInput(f"answered {quoted(answer)}, which is not a legal move")
        return view.legal[view.legal.index(answer)], seconds


def _run_file(path: Path, module_name: str) -> ModuleType:
    source = read_text(path, LARGEST_PLUG_IN, legacy=True)
    module = sys.modules[module_name] = ModuleType(module_name)
    module.__file__ = str(path)
    # Like a script, it may import the files beside it; unlike one, it cannot hide the game's own imports.
    sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except BaseException as error:
        raise BadInput(f"cannot be loaded: {_described(error, module.__file__)}") from None
    return module


def _described(error: BaseException, file: str | None) -> str:
    """The exception on one line, with the last line of the plug-in's own file that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    message = " ".join(str(error).split())[:_LONGEST_MESSAGE]
    return type(error).__name__ + (f" in line {lines[-1]}" if lines else "") + (message and f": {message}")
