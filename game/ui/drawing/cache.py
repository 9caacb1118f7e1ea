"""Surfaces that are costly to make, kept within a budget of pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable

import pygame


class SurfaceCache:
    def __init__(self, most_pixels: int) -> None:
        self._most_pixels = most_pixels
        self._pixels = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._in_use: set[pygame.Surface] = set()

    def find(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            self._in_use.add(surface)
        return surface

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._surfaces[key] = make()
            self._pixels += surface.width * surface.height
            self._in_use.add(surface)
        return surface

    def in_use(self) -> set[Hashable]:
        """The keys of this frame so far."""
        return {key for key, surface in self._surfaces.items() if surface in self._in_use}

    def keep(self, keys: Iterable[Hashable]) -> None:
        """Those that are here count as used."""
        for key in keys:
            self.find(key)

    def clear(self) -> None:
        self._surfaces.clear()
        self._pixels = 0

    def trim(self) -> None:
        """Between frames. What the last one used stays, or a rich screen would be made anew in each."""
        while self._pixels > self._most_pixels and len(self._surfaces) > 1:
            key, oldest = next(iter(self._surfaces.items()))
            if oldest in self._in_use:
                break
            del self._surfaces[key]
            self._pixels -= oldest.width * oldest.height
        self._in_use = set()
