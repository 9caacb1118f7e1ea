"""A tour's map: a poster with a road on it, along which any number of stops can be spread."""

import math
import re
from functools import lru_cache
from itertools import accumulate, pairwise

import pygame

from game.ui.art.grain import opaque, press
from game.ui.art.pack import Pack
from game.ui.art.svg import Size

#: A map's view box.
WIDTH, HEIGHT = 1248, 688
#: The paper and the rule around its picture.
_BORDER = 13

_ROAD = re.compile(r'id="road" d="([^"]*)"')
_NUMBER = re.compile(r"-?[0-9.]+")
_STEPS_PER_CURVE = 16


class Road:
    def __init__(self, path: str) -> None:
        """`path` is SVG path data: one M, and then only C."""
        numbers = list(map(float, _NUMBER.findall(path)))
        knots = [pygame.Vector2(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        self._points = knots[:1] + [
            _on_curve(knots[first : first + 4], step / _STEPS_PER_CURVE)
            for first in range(0, len(knots) - 1, 3)
            for step in range(1, _STEPS_PER_CURVE + 1)
        ]
        reached = [0, *accumulate(math.dist(*ends) for ends in pairwise(self._points))]
        self._shares = [length / reached[-1] for length in reached]

    def up_to(self, share: float) -> list[tuple[float, float]]:
        """Its points from the start, for this share of its length."""
        ahead = next((index for index, at in enumerate(self._shares) if at > share), len(self._shares) - 1)
        before, after = self._shares[ahead - 1 : ahead + 1]
        end = self._points[ahead - 1].lerp(self._points[ahead], (share - before) / (after - before))
        return [(x, y) for x, y in (*self._points[:ahead], end)]

    def at(self, share: float) -> tuple[float, float]:
        return self.up_to(share)[-1]


def _on_curve(knots: list[pygame.Vector2], share: float) -> pygame.Vector2:
    while len(knots) > 1:
        knots = [start.lerp(end, share) for start, end in pairwise(knots)]
    return knots[0]


@lru_cache(maxsize=4)
def road(pack: Pack, game: str) -> Road:
    return Road(_ROAD.findall(pack.file(f"map/{game}.svg").read_text(encoding="utf-8"))[0])


def poster(pack: Pack, game: str, size: Size, travelled: float) -> pygame.Surface:
    """With this share of its road inked in."""
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in road(pack, game).up_to(travelled))
    return opaque(press(pack, pack.stretched(f"map/{game}", size, travelled=points), size[1] / HEIGHT))


def vignette(pack: Pack, game: str, size: Size) -> pygame.Surface:
    """The top of the poster without its border, for a frame that is wider than the map."""
    scale = size[0] / (WIDTH - 2 * _BORDER)
    border = math.ceil(_BORDER * scale)
    whole = poster(pack, game, (size[0] + 2 * border, round(HEIGHT * scale)), 0)
    return whole.subsurface((border, border), size).copy()
