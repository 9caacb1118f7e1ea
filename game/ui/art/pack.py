"""An asset pack: a folder of colours, fonts, measures and SVG pictures."""

import io
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Any

import fontpkg_alfa_slab_one  # type: ignore[import-untyped]
import fontpkg_barlow  # type: ignore[import-untyped]
import pygame

from game.shipped import ASSETS
from game.ui.art.svg import Size, flatten, rasterise

PACKS = ASSETS / "packs"
_FONT_FOLDERS = (fontpkg_alfa_slab_one.ROOT / "files", fontpkg_barlow.ROOT / "files")
_TABLES = ("colours", "fonts", "measures", "boxes", "backs", "cloths")
_MEASURES_KEPT = 500
#: This font's own Ø has no stroke inside, and reads as O from across a room.
_RESPELT = {"Barlow-Bold.ttf": str.maketrans({"Ø": "O\N{COMBINING LONG SOLIDUS OVERLAY}"})}


class Pack:
    """What a pack leaves out comes from the pack that it names as its `base`."""

    def __init__(self, name: str) -> None:
        data = tomllib.loads((PACKS / name / "pack.toml").read_text(encoding="utf-8"))
        base = load_pack(data["base"]) if "base" in data else None
        self.name = name
        self.folders: tuple[Path, ...] = (PACKS / name, *(base.folders if base else ()))
        #: As they are written, with those of the pack that this one builds on.
        self.written: dict[str, dict[str, Any]] = {
            table: (base.written[table] if base else {}) | data.get(table, {}) for table in _TABLES
        }
        # A role may name another. That is looked up last, so it follows a colour which this pack changes.
        colours = self.written["colours"]
        self.tables = self.written | {"colours": {role: colours.get(to, to) for role, to in colours.items()}}

    def colour(self, role: str) -> pygame.Color:
        return pygame.Color(self.tables["colours"][role])

    def measure(self, name: str) -> float:
        return float(self.tables["measures"][name])

    def box(self, name: str, card: Size) -> pygame.Rect:
        """A place on a card of this size. The pack gives it for a card of 100 by 144."""
        left, top, width, height = self.tables["boxes"][name]
        across, down = card[0] / 100, card[1] / 144
        x, y = round(left * across), round(top * down)
        return pygame.Rect(x, y, max(1, round((left + width) * across) - x), max(1, round(height * down)))

    def font_file(self, role: str) -> Path:
        files = (Path(folder, self.tables["fonts"][role]) for folder in _FONT_FOLDERS)
        return next(file for file in files if file.is_file())

    def font(self, role: str, pixels: int) -> pygame.Font:
        return _font(self, role, max(1, pixels))

    def file(self, name: str) -> Path:
        return next((folder / name for folder in self.folders if (folder / name).is_file()), PACKS / name)

    def markup(self, name: str, **values: str) -> str:
        """An SVG's text. `$role` in it is a colour of the pack, or a colour role or other text given here."""
        return _markup(self, name, **values)

    def picture(self, name: str, size: Size, **colours: str) -> pygame.Surface:
        """An SVG fitted into the size, with its proportions kept."""
        svg = self.markup(name, **colours)
        return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()

    def stretched(self, name: str, size: Size, **values: str) -> pygame.Surface:
        """An SVG at exactly this size."""
        return rasterise(self.markup(name, **values), (max(1, size[0]), max(1, size[1])))


@cache
def load_pack(name: str) -> Pack:
    return Pack(name)


def pack_names() -> list[str]:
    return sorted(file.parent.name for file in PACKS.glob("*/pack.toml"))


class _Font(pygame.Font):
    """Remembers its measures: setting a text asks for each several times, and shaping is slow."""

    def __init__(self, file: Path, pixels: int) -> None:
        super().__init__(file, pixels)
        self._sizes: dict[str | bytes, tuple[int, int]] = {}
        self._respelt = _RESPELT.get(file.name, {})

    def _spelt(self, text: Any) -> Any:
        return text.translate(self._respelt) if isinstance(text, str) else text

    def render(self, text: str | bytes | None, *args: Any, **options: Any) -> pygame.Surface:
        return super().render(self._spelt(text), *args, **options)

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        if text not in self._sizes:
            if len(self._sizes) >= _MEASURES_KEPT:
                self._sizes.clear()
            self._sizes[text] = super().size(self._spelt(text))
        return self._sizes[text]


@lru_cache(maxsize=48)
def _font(pack: Pack, role: str, pixels: int) -> pygame.Font:
    return _Font(pack.font_file(role), pixels)


@lru_cache(maxsize=128)
def _markup(pack: Pack, name: str, **values: str) -> str:
    known = pack.tables["colours"]
    chosen = known | {placeholder: known.get(value, value) for placeholder, value in values.items()}

    def read(file: str) -> str:
        return Template(_text(pack, file)).substitute(chosen)

    return flatten(read(name), read)


@lru_cache(maxsize=64)
def _text(pack: Pack, name: str) -> str:
    return pack.file(f"{name}.svg").read_text(encoding="utf-8")
