"""Levels as TOML files: those that ship, and a player's own."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.match.levels.level import Level, quick_table_id
from game.match.levels.level_format import level_from_data
from game.match.levels.reach import check_reach
from game.rules.errors import BadInput, Message
from game.shipped import LEVELS
from game.storage.text_files import is_in, read_text, system_cause
from game.storage.toml_files import parse_toml

LIMIT_BYTES = 16_000
MOST_OWN_LEVELS = 500
#: Where a player's own levels lie, within the data folder.
OWN_FOLDER = "levels"

# Notepad adds ".txt" to a name unless it is told not to.
_ENDING = re.compile(r"\.toml(?:\.txt)?$", re.IGNORECASE)


class Problem(NamedTuple):
    path: Path
    #: One line, without the file's name.
    cause: Message


def is_level_file(path: Path) -> bool:
    """By its name alone."""
    return bool(_ENDING.search(path.name))


def read_level(path: Path) -> Level:
    """Raises BadInput, which names the key and the cause, but not the file."""
    ships = is_in(path, LEVELS)
    # What is pasted from a web page or a word processor often has no-break spaces.
    data = parse_toml(read_text(path, LIMIT_BYTES, legacy=not ships).replace("\u00a0", " "))
    name = _ENDING.sub("", path.name)
    level = level_from_data(name if ships else f"own/{name}", data)
    check_reach(level)
    if ships:
        return level
    # A copy of a shipped level must neither join the tour nor earn its stars.
    return replace(level, place=0, source={key: item for key, item in level.source.items() if key != "place"})


def quick_start(game: str) -> Level:
    """The title screen's table for that game."""
    return read_level(LEVELS / f"{quick_table_id(game)}.toml")


def shipped_files() -> list[Path]:
    return sorted(LEVELS.glob("[!.]*.toml"))


@cache
def shipped_levels() -> tuple[Level, ...]:
    """The levels of both tours, each tour in its order. The quick-start tables are not among them."""
    levels = (level for level in _read_all(shipped_files())[0] if level.tour)
    return tuple(sorted(levels, key=lambda level: (level.tour, level.place)))


def tour(game: str) -> tuple[Level, ...]:
    return tuple(level for level in shipped_levels() if level.tour == game)


def own_levels(folder: Path) -> tuple[list[Level], list[Problem]]:
    """The good levels by file name, and what is wrong with the others. The folder need not exist."""
    try:
        paths = [path for path in folder.iterdir() if is_level_file(path) and not path.name.startswith(".")]
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [Problem(folder, Message("cannot be read: {cause}", cause=system_cause(error)))]
    paths.sort(key=lambda path: path.name.casefold())
    levels, problems = _read_all(paths[:MOST_OWN_LEVELS])
    if len(paths) > MOST_OWN_LEVELS:
        problems.append(
            Problem(
                folder,
                Message(
                    "only the first {most} of {count} levels are read", most=MOST_OWN_LEVELS, count=len(paths)
                ),
            )
        )
    return levels, problems


def _read_all(paths: list[Path]) -> tuple[list[Level], list[Problem]]:
    levels, problems = [], []
    for path in paths:
        try:
            levels.append(read_level(path))
        except BadInput as error:
            problems.append(Problem(path, error.args[0]))
    return levels, problems
