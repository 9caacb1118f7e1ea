"""An hourglass with running sand. The stand is drawn once, and the sand again only when its level moves."""

import math
from functools import cache, partial
from string import Template

import pygame

from game.ui.art.pack import Pack
from game.ui.art.svg import Size, rasterise
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas

_WIDTH, _HEIGHT = 60, 104
_LEVELS = 90
_GRAIN_FRAMES = 4
_GRAIN_FRAMES_A_SECOND = 14
_GRAIN_SPACING = 6
# The pictures have their origin at the neck. A bulb is so long, and so far out at its widest.
_BULB, _BULGE, _NECK = 41, 19, 1.8
#: The share of a bulb's length that all the sand takes up.
_FILL = 0.8
_OUTLINE_STEPS = 16


def draw(canvas: Canvas, box: Box, share_left: float, clock: float) -> None:
    """As large as fits the box. The grains move with `clock`, in seconds: keep it still to stop them."""
    height = min(box.h, box.w * _HEIGHT / _WIDTH)
    size = canvas.size(Box(0, 0, height * _WIDTH / _HEIGHT, height))
    level = math.ceil(pygame.math.clamp(share_left, 0, 1) * _LEVELS)
    frame = int(clock * _GRAIN_FRAMES_A_SECOND) % _GRAIN_FRAMES
    grains = [_grains(frame)] if 0 < share_left < 1 else []
    for layer in (_glass(), *grains, _sand(level), _stand()):
        canvas.put(canvas.cached((layer, size), partial(_printed, canvas.pack, layer, size)), box.centre)


def _printed(pack: Pack, layer: str, size: Size) -> pygame.Surface:
    inked = Template(layer).substitute(pack.tables["colours"])
    return rasterise(f'<svg viewBox="{-_WIDTH / 2} {-_HEIGHT / 2} {_WIDTH} {_HEIGHT}">{inked}</svg>', size)


def _reach(y: float) -> float:
    """Half the width of the glass at this height."""
    along = abs(y) / _BULB
    return _NECK + (_BULGE - _NECK) * math.pow(math.sin(along * math.pi * 0.64), 1.3)


def _inside(start: float, end: float, dip: float = 0) -> str:
    """The glass between two heights. The edge at `start` sags by `dip` in its middle."""
    heights = [start + (end - start) * step / _OUTLINE_STEPS for step in range(_OUTLINE_STEPS + 1)]
    right = [f"{_reach(y):.2f} {y:.2f}" for y in heights]
    left = [f"-{point}" for point in reversed(right)]
    return f"M{'L'.join(right + left)}Q0 {start + 2 * dip:.2f} {right[0]}Z"


@cache
def _glass() -> str:
    return f'<path d="{_inside(-_BULB, 0)}{_inside(_BULB, 0)}" fill="$night" opacity="0.55"/>'


@cache
def _grains(frame: int) -> str:
    first = frame * _GRAIN_SPACING / _GRAIN_FRAMES
    grains = "".join(
        f'<rect x="-1" y="{y + first}" width="2" height="3.4" rx="1" fill="$brass_light"/>'
        for y in range(-_GRAIN_SPACING, _BULB - _GRAIN_SPACING, _GRAIN_SPACING)
    )
    return f'<rect x="-0.5" y="0" width="1" height="{_BULB}" fill="$gold"/>{grains}'


@cache
def _sand(level: int) -> str:
    left = level / _LEVELS
    # The upper bulb narrows downwards, so its level falls ever faster.
    above, below = _BULB * _FILL * left**0.55, _BULB * _FILL * 0.62 * (1 - left)
    upper = _inside(-above, 0, dip=min(above / 3, 14 * (1 - left), 4)) if level else ""
    lower = _inside(_BULB - below, _BULB, dip=-min(2 * below, 8)) if level < _LEVELS else ""
    return f'<path d="{upper}{lower}" fill="$gold"/>'


@cache
def _stand() -> str:
    half = (
        f'<path d="{_inside(-_BULB, 0)}" fill="none" stroke="$chalk" stroke-width="1.5"/>'
        '<path d="M-13 -35Q-15 -27 -11 -20" fill="none" stroke="$paper" stroke-width="2" '
        'stroke-linecap="round" opacity="0.7"/>'
        '<path d="M-24.5 -42V1M24.5 -42V1" stroke="$brass_dark" stroke-width="4"/>'
        '<path d="M-25 -42V1M24 -42V1" stroke="$brass_light" stroke-width="1.2"/>'
        '<rect x="-29" y="-51" width="58" height="10" rx="4" fill="$red_field" stroke="$ink" '
        'stroke-width="1.4"/><path d="M-24 -46H24" stroke="$gold" stroke-width="1.4"/>'
    )
    return f'{half}<g transform="scale(1 -1)">{half}</g>'
