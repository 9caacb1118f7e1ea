"""A fraction as a pie or a bar."""

import math
from collections.abc import Callable, Mapping

Colours = Mapping[str, str]


def diagram(colours: Colours, picture: str, shaded: int, parts: int) -> tuple[str, tuple[float, float]]:
    """Its SVG, and its width and height in font sizes."""
    if picture == "pie":
        return _pie(colours, shaded, parts), (1.8, 1.8)
    return _bar(colours, shaded, parts), (1.65, 1.05)


def _pie(colours: Colours, shaded: int, parts: int) -> str:
    """Shaded clockwise from the top."""

    def rim(part: float) -> str:
        angle = math.tau * part / parts
        return f"{48 * math.sin(angle):.2f} {-48 * math.cos(angle):.2f}"

    def wedge(n: int) -> str:
        # Two arcs, since one cannot go all the way round.
        arc = "A48 48 0 0 1 ".join(rim(n + share) for share in (0, 0.5, 1))
        return f"M{arc}L0 0Z" if parts > 1 else f"M{arc}Z"

    return _pieces(colours, wedge, shaded, parts, "-50 -50 100 100")


def _bar(colours: Colours, shaded: int, parts: int) -> str:
    """Like a bar of chocolate: two rows where one would be too finely cut to count."""
    rows = 2 if parts > 6 and parts % 2 == 0 else 1
    across, down = 106 / (parts // rows), 66 / rows

    def piece(n: int) -> str:
        return f"M{n // rows * across} {n % rows * down}h{across}v{down}h{-across}Z"

    return _pieces(colours, piece, shaded, parts, "-2 -2 110 70")


def _pieces(colours: Colours, outline: Callable[[int], str], shaded: int, parts: int, view: str) -> str:
    """It brings its own paper and inks. In those of light text on a dark plate, 1/4 would read as 3/4."""
    pen = f'stroke="{colours["ink"]}" stroke-width="{min(4, 36 / parts)}" stroke-linejoin="round"'
    fills = (colours["shaded" if n < shaded else "paper"] for n in range(parts))
    pieces = "".join(f'<path d="{outline(n)}" fill="{fill}" {pen}/>' for n, fill in enumerate(fills))
    return f'<svg viewBox="{view}">{pieces}</svg>'
