"""An asset pack's colours, fonts and pictures, as pygame has them."""

import io
from functools import cache, lru_cache

import pygame

from game.look.pack import PACKS, PackFiles
from game.ui.art.font import Font
from game.ui.art.svg import Size, rasterise


class Pack(PackFiles):
    def colour(self, role: str) -> pygame.Color:
        return pygame.Color(self.tables["colours"][role])

    def box(self, name: str, card: Size) -> pygame.Rect:
        """A place on a card of this size. The pack gives it for a card of 100 by 144."""
        left, top, width, height = self.tables["boxes"][name]
        across, down = card[0] / 100, card[1] / 144
        x, y = round(left * across), round(top * down)
        return pygame.Rect(x, y, max(1, round((left + width) * across) - x), max(1, round(height * down)))

    def font(self, role: str, pixels: int) -> Font:
        return _font(self, role, max(1, pixels))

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


@lru_cache(maxsize=48)
def _font(pack: Pack, role: str, pixels: int) -> Font:
    return Font(pack.font_file(role), pixels)
