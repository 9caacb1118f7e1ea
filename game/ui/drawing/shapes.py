"""Plain shapes with smooth edges."""

import io
import math
from functools import lru_cache
from itertools import pairwise

import pygame

#: Corners of up to this many pixels are shared between shapes.
_LARGEST_KEPT = 80 * 80


def rounded(size: tuple[int, int], radius: float, colour: pygame.Color, line: float = 0) -> pygame.Surface:
    """A rounded rectangle: filled, or only its outline when `line` is given."""
    full = max(size[0], 1), max(size[1], 1)
    radius = min(radius, full[0] / 2, full[1] / 2)
    # Only the corners are rasterised, which is slow; the straight parts between them are stretched.
    w, h = (min(length, 2 * math.ceil(max(radius, line)) + 3) for length in full)
    draw = _kept_corners if w * h <= _LARGEST_KEPT else _corners
    corners = draw(w, h, radius, colour.hex, line)
    return corners.copy() if (w, h) == full else _stretched(_stretched(corners, full[0], 0), full[1], 1)


def _corners(w: int, h: int, radius: float, colour: str, line: float) -> pygame.Surface:
    ink, opacity = colour[:7], pygame.Color(colour).a / 255
    fill = f'fill="none" stroke="{ink}" stroke-width="{line}"' if line else f'fill="{ink}"'
    svg = (
        f'<svg width="{w}" height="{h}"><rect x="{line / 2}" y="{line / 2}" width="{w - line}" '
        f'height="{h - line}" rx="{max(0, radius - line / 2)}" {fill} opacity="{opacity}"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


_kept_corners = lru_cache(maxsize=64)(_corners)


def _stretched(surface: pygame.Surface, length: int, axis: int) -> pygame.Surface:
    """Repeats the middle column (axis 0) or row (axis 1)."""

    def band(of: pygame.Surface, start: int, end: int) -> pygame.Surface:
        return of.subsurface(
            (0, start, of.width, end - start) if axis else (start, 0, end - start, of.height)
        )

    short = surface.size[axis]
    if length == short:
        return surface
    result = pygame.Surface((surface.width, length) if axis else (length, surface.height), pygame.SRCALPHA)
    sources, targets = ((0, short // 2, end - short // 2, end) for end in (short, length))
    for source, target in zip(pairwise(sources), pairwise(targets), strict=True):
        piece = band(result, *target)
        pygame.transform.scale(band(surface, *source), piece.size, piece)
    return result


def soft_shadow(size: tuple[int, int], radius: float, blur: int, alpha: int) -> pygame.Surface:
    """The shadow of a rounded rectangle, larger than it by `blur` on every side."""
    # Blurring is slow, and a blur has no detail to lose, so it is done small.
    shrink = max(1, blur // 4)
    full = (size[0] + 2 * blur, size[1] + 2 * blur)
    small = pygame.Surface((full[0] // shrink, full[1] // shrink), pygame.SRCALPHA)
    body = small.get_rect().inflate(-2 * blur / shrink, -2 * blur / shrink)
    pygame.draw.rect(small, (0, 0, 0, alpha), body, border_radius=round(radius / shrink))
    reach = max(1, blur // shrink // 2)
    return pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.box_blur(small, reach), reach), full
    )
