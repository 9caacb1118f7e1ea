"""A pack's font at one size. It sets any text: letters that it lacks come from other fonts."""

import io
import math
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame.typing import ColorLike

from game.look.lettering import WORD_SPACE, shaped

if TYPE_CHECKING:
    from game.look.lettering.shaping import Line

_MEASURES_KEPT = 500
#: This font's own Ø has no stroke inside, and reads as O from across a room.
_RESPELT = {"Barlow-Bold.ttf": str.maketrans({"Ø": "O\N{COMBINING LONG SOLIDUS OVERLAY}"})}


class Font(pygame.Font):
    """Remembers its measures: setting a text asks for each several times, and shaping is slow."""

    def __init__(self, file: Path, pixels: int) -> None:
        super().__init__(file, pixels)
        self._file = file
        self._sizes: dict[str | bytes, tuple[int, int]] = {}
        self._respelt = _RESPELT.get(file.name, {})
        self.word_space = max(self.size(" ")[0], round(pixels * WORD_SPACE))

    def _spelt(self, text: Any) -> Any:
        return text.translate(self._respelt) if isinstance(text, str) else text

    def _shaped(self, text: object) -> "Line | None":
        return shaped(text, self._file) if isinstance(text, str) and not text.isascii() else None

    def render(
        self, text: str | bytes | None, antialias: bool, color: ColorLike, *args: Any, **options: Any
    ) -> pygame.Surface:
        if line := self._shaped(text):
            return self._outlined(line, pygame.Color(color))
        return super().render(self._spelt(text), antialias, color, *args, **options)

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        if text not in self._sizes:
            if len(self._sizes) >= _MEASURES_KEPT:
                self._sizes.clear()
            line = self._shaped(text)
            self._sizes[text] = self._extent(line) if line else super().size(self._spelt(text))
        return self._sizes[text]

    def baseline(self, text: str) -> int:
        """How far down it lies in the text's picture, which is taller for a letter such as Å."""
        if line := self._shaped(text):
            return self._baseline(line)
        return max([self.get_ascent(), *(metrics[3] for metrics in self.metrics(text) if metrics)])

    def lift(self, text: str, above: int, below: int) -> int:
        """How far to raise the text in so much room over and under the baseline. Arabic reaches far down."""
        if not (line := self._shaped(text)):
            return 0
        over, under = (math.ceil(reach * self.point_size) for reach in (line.above, line.below))
        return max(0, min(under - below, above - over))

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each letter begins and ends. From right to left, the first is the greater."""
        if line := self._shaped(text):
            return [
                (round(start * self.point_size), round(end * self.point_size)) for start, end in line.spans
            ]
        return list(pairwise(self.size(text[:count])[0] for count in range(len(text) + 1)))

    def _baseline(self, line: "Line") -> int:
        return max(self.get_ascent(), math.ceil(line.above * self.point_size))

    def _extent(self, line: "Line") -> tuple[int, int]:
        below = max(-self.get_descent(), math.ceil(line.below * self.point_size))
        return math.ceil(line.width * self.point_size), self._baseline(line) + below

    def _outlined(self, line: "Line", colour: pygame.Color) -> pygame.Surface:
        width, height = self._extent(line)
        placed = f"translate(0 {self._baseline(line)}) scale({self.point_size / 1000})"
        letters = f'<path transform="{placed}" d="{line.path()}"/>'
        svg = f'<svg width="{max(1, width)}" height="{height}">{letters}</svg>'
        picture = pygame.image.load(io.BytesIO(svg.encode()), "letters.svg")
        # The clear pixels too, or scaling would darken the edges.
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
        return picture
