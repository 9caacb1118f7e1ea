"""An asset pack: a folder of colours, fonts, measures and SVG pictures."""

import io
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Any

import fontpkg_alfa_slab_one
import fontpkg_barlow
import pygame

from game.shipped import ASSETS

PACKS = ASSETS / "packs"
_FONT_FOLDERS = (fontpkg_alfa_slab_one.ROOT / "files", fontpkg_barlow.ROOT / "files")


class Pack:
    """What a pack leaves out comes from the pack that it names as its `base`."""

    def __init__(self, name: str) -> None:
        data = tomllib.loads((PACKS / name / "pack.toml").read_text(encoding="utf-8"))
        base = load_pack(data["base"]) if "base" in data else None
        self.name = name
        self.folders: tuple[Path, ...] = (PACKS / name, *(base.folders if base else ()))
        self.tables: dict[str, dict[str, Any]] = {
            table: (base.tables[table] if base else {}) | data.get(table, {})
            for table in ("colours", "fonts", "measures")
        }

    def colour(self, role: str) -> pygame.Color:
        return pygame.Color(self.tables["colours"][role])

    def measure(self, name: str) -> float:
        return float(self.tables["measures"][name])

    def font_file(self, role: str) -> Path:
        files = (folder / self.tables["fonts"][role] for folder in _FONT_FOLDERS)
        return next(file for file in files if file.is_file())

    def font(self, role: str, pixels: int) -> pygame.Font:
        return _font(self, role, max(1, pixels))

    def file(self, name: str) -> Path:
        return next((folder / name for folder in self.folders if (folder / name).is_file()), PACKS / name)

    def picture(self, name: str, size: tuple[int, int], **colours: str) -> pygame.Surface:
        """An SVG fitted into the size. `$role` in it is a colour of the pack, or one given here by role."""
        known = self.tables["colours"]
        chosen = known | {placeholder: known[role] for placeholder, role in colours.items()}
        svg = Template(self.file(f"{name}.svg").read_text(encoding="utf-8")).substitute(chosen)
        return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


@cache
def load_pack(name: str) -> Pack:
    return Pack(name)


def pack_names() -> list[str]:
    return sorted(file.parent.name for file in PACKS.glob("*/pack.toml"))


@lru_cache(maxsize=96)
def _font(pack: Pack, role: str, pixels: int) -> pygame.Font:
    return pygame.Font(pack.font_file(role), pixels)
