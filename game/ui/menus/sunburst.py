"""The star of many rays that stands behind whatever has won."""

import pygame

from game.ui.art.svg import rasterise
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas

RAY_FRAMES = 6
_RAYS = 14


def sunburst(canvas: Canvas, at: Point, size: float, colour: str, depth: float, turn: int = 0) -> None:
    """A star whose rays are `depth` of its radius long. `turn` counts sixths of a ray."""
    pixels, frame = canvas.px(size), turn % RAY_FRAMES

    def make() -> pygame.Surface:
        corners = (
            pygame.Vector2(50 * (1 - depth * (index % 2)), 0).rotate(
                (index / 2 + frame / RAY_FRAMES) * 360 / _RAYS
            )
            for index in range(2 * _RAYS)
        )
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)
        star = f'<polygon points="{points}" fill="{canvas.pack.colour(colour).hex[:7]}"/>'
        return rasterise(f'<svg viewBox="-50 -50 100 100">{star}</svg>', (pixels, pixels))

    canvas.put(canvas.cached(("sunburst", pixels, colour, depth, frame), make), at)
