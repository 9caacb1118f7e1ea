"""An asset pack: a folder of colours, fonts, measures and SVG pictures."""

import tomllib
from functools import lru_cache
from pathlib import Path
from string import Template
from typing import Any

import fontpkg_alfa_slab_one  # type: ignore[import-untyped]
import fontpkg_barlow  # type: ignore[import-untyped]

from game.look.svg import flatten
from game.shipped import ASSETS

PACKS = ASSETS / "packs"
_FONT_FOLDERS = (fontpkg_alfa_slab_one.ROOT / "files", fontpkg_barlow.ROOT / "files")
_TABLES = ("colours", "fonts", "measures", "boxes", "backs", "cloths")


class PackFiles:
    """What a pack leaves out comes from the pack that it names as its `base`."""

    def __init__(self, name: str) -> None:
        data = tomllib.loads((PACKS / name / "pack.toml").read_text(encoding="utf-8"))
        base = PackFiles(data["base"]) if "base" in data else None
        self.name = name
        self.folders: tuple[Path, ...] = (PACKS / name, *(base.folders if base else ()))
        #: As they are written, with those of the pack that this one builds on.
        self.written: dict[str, dict[str, Any]] = {
            table: (base.written[table] if base else {}) | data.get(table, {}) for table in _TABLES
        }
        # A role may name another. That is looked up last, so it follows a colour which this pack changes.
        colours = self.written["colours"]
        self.tables = self.written | {"colours": {role: colours.get(to, to) for role, to in colours.items()}}

    def measure(self, name: str) -> float:
        return float(self.tables["measures"][name])

    def font_file(self, role: str) -> Path:
        files = (Path(folder, self.tables["fonts"][role]) for folder in _FONT_FOLDERS)
        return next(file for file in files if file.is_file())

    def file(self, name: str) -> Path:
        return next((folder / name for folder in self.folders if (folder / name).is_file()), PACKS / name)

    def markup(self, name: str, **values: str) -> str:
        """An SVG's text. `$role` in it is a colour of the pack, or a colour role or other text given here."""
        return _markup(self, name, **values)


@lru_cache(maxsize=128)
def _markup(pack: PackFiles, name: str, **values: str) -> str:
    known = pack.tables["colours"]
    chosen = known | {placeholder: known.get(value, value) for placeholder, value in values.items()}

    def read(file: str) -> str:
        return Template(_text(pack, file)).substitute(chosen)

    return flatten(read(name), read)


@lru_cache(maxsize=64)
def _text(pack: PackFiles, name: str) -> str:
    return pack.file(f"{name}.svg").read_text(encoding="utf-8")
