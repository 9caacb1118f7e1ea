"""Turns each frame's list of pictures into pixels, repainting only where it differs from the last."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

OPAQUE = 255
#: One more region takes about as long as painting this many more pixels.
_REGION_COST = 6000


class Blit(NamedTuple):
    """A surface must never change once it has been listed: it is known by its identity."""

    surface: pygame.Surface
    x: int
    y: int
    alpha: int = OPAQUE
    flags: int = 0

    @property
    def rect(self) -> pygame.Rect:
        return self.surface.get_rect().move(self.x, self.y)

    def lowered(self, pixels: int) -> "Blit":
        return Blit(self.surface, self.x, self.y + pixels, self.alpha, self.flags)


def paint(target: pygame.Surface, blits: Sequence[Blit]) -> None:
    for surface, x, y, alpha, flags in blits:
        if alpha == OPAQUE:
            target.blit(surface, (x, y), None, flags)
        else:
            surface.set_alpha(alpha)
            target.blit(surface, (x, y))
            surface.set_alpha(OPAQUE)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        """The target's pixels can no longer be trusted, so the next frame is painted whole."""
        self._shown = []

    def present(self, target: pygame.Surface, blits: list[Blit]) -> list[pygame.Rect]:
        """Returns the regions that were painted."""
        if blits == self._shown:
            return []
        window = target.get_rect()
        regions = _merged([blit.rect.clip(window) for blit in _changed(self._shown, blits)])
        rects = [surface.get_rect().move(x, y) for surface, x, y, _, _ in blits]
        lid = _lid_among(blits, window)
        for region in regions:
            under_lid = region.clip(rects[lid] if lid else window)
            rest = pygame.Rect(region.x, region.y + under_lid.h, region.w, region.h - under_lid.h)
            for part, first in ((under_lid, lid), (rest, 0)):
                if part:
                    target.set_clip(part)
                    paint(target, [blits[index] for index in part.collidelistall(rects) if index >= first])
        target.set_clip(None)
        self._shown = blits
        return regions


def _lid_among(blits: list[Blit], window: pygame.Rect) -> int:
    """The last picture that hides all under it from the window's top down. The first, if there is none."""
    for index in range(len(blits) - 1, 0, -1):
        surface, x, y, alpha, flags = blits[index]
        spans = x == 0 and y <= 0 and surface.width >= window.w
        if spans and alpha == OPAQUE and not flags and not surface.get_masks()[3]:
            return index
    return 0


def _changed(old: list[Blit], new: list[Blit]) -> set[Blit]:
    changed = set(old).symmetric_difference(new)
    kept_old = [blit for blit in old if blit not in changed]
    kept_new = [blit for blit in new if blit not in changed]
    if len(kept_old) != len(kept_new):
        return {*old, *new}
    for before, after in zip(kept_old, kept_new, strict=True):
        if before != after:
            changed.update((before, after))
    return changed


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Regions may overlap: two are joined only where that is cheaper than painting their overlap twice."""
    regions: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := _worth_joining(rect, regions)) is not None:
            rect = rect.union(regions.pop(index))
        regions.append(rect)
    return regions


def _worth_joining(rect: pygame.Rect, regions: list[pygame.Rect]) -> int | None:
    for index in rect.collidelistall(regions):
        other = regions[index]
        both = rect.union(other)
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _REGION_COST:
            return index
    return None
