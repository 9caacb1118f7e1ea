"""Equations, each set as one picture: wrapped or cut short, a true one could read as false."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pygame

from game.match.coach.working import Working
from game.match.own_deck import MOST_DIGITS
from game.rules.vri.faces import Face
from game.rules.vri.pairs import Equation
from game.rules.vri.tables import Tables
from game.ui.art import inks, vri_faces
from game.ui.art.pack import Pack
from game.ui.art.svg import rasterise
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri.words import Value
from game.ui.language import school_sign

EQUALS, DIFFERS, LESS = "=", "≠", "<"
#: From one notation to another. The icon of an arrow would read as "greater than".
BECOMES = "→"

# Drawn, since the fonts lack some of them.
_MINUS, _BARS = "M-8 0H8", "M-8-3.7H8M-8 3.7H8"
_STROKES = {
    "+": _MINUS + "M0-8V8",
    "−": _MINUS,
    "×": "M-6-6L6 6M6-6L-6 6",
    "÷": _MINUS + "M0-6.9v1M0 5.9v1",
    "·": "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
    ":": "M-1-5a1 1 0 1 0 2 0a1 1 0 1 0-2 0M-1 5a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
    EQUALS: _BARS,
    DIFFERS: _BARS + "M4.5-10L-4.5 10",
    LESS: "M7-7L-7 0L7 7",
    BECOMES: "M-10 0H9M3-6L9.5 0L3 6",
}
#: The gaps within a sum and between sums, as shares of the font size.
_GAP, _APART = 0.24, 1.3
_UNBOUNDED = Box(0, 0, 10_000, 10_000)


@dataclass(frozen=True)
class Sum:
    terms: tuple[Value | str, ...]

    def render(self, pack: Pack, pixels: int, role: str) -> pygame.Surface:
        parts = [
            _sign(pack, term, pixels, role) if isinstance(term, str) else term.render(pack, pixels, role)
            for term in self.terms
        ]
        return inks.row(parts, round(pixels * _GAP), pack.colour(role))


def _sign(pack: Pack, sign: str, pixels: int, role: str) -> pygame.Surface:
    ink = pack.tables["colours"]["red" if sign == DIFFERS else role]
    svg = (
        f'<svg viewBox="-12 -12 24 24"><path d="{_STROKES[school_sign(sign)]}" fill="none" '
        f'stroke="{ink}" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    width = max(4, round(pixels * 0.72))
    return rasterise(svg, (width, width))


def written(*terms: Face | Value | str) -> Sum:
    return Sum(tuple(Value(term) if isinstance(term, Face) else term for term in terms))


def equal(faces: Sequence[Face]) -> Sum:
    """One value in several notations."""
    terms: list[Face | str] = []
    for face in dict.fromkeys(faces):
        terms += [EQUALS, face]
    return written(*terms[1:])


def unwieldy(faces: Iterable[Face]) -> bool:
    """Some values of a teacher's deck share only a denominator that nobody could read."""
    return any(sum(map(str.isdigit, str(face))) > MOST_DIGITS for face in faces)


def worked(working: Working) -> Sum:
    return written(working.left, working.sign, working.right, EQUALS, working.result)


def as_on_card(tables: Tables, card: str) -> Value:
    return Value(tables.card[card].face, vri_faces.ink_role(tables.suit[card]))


def as_on_cards(tables: Tables, equation: Equation) -> Sum:
    left, sign, right, target = equation
    return written(
        as_on_card(tables, left), sign, as_on_card(tables, right), EQUALS, as_on_card(tables, target)
    )


def both_ways(tables: Tables, equation: Equation, working: Working) -> list[Sum]:
    """As the cards print it, and then in one notation unless they do."""
    left, _sign, right, target = equation
    faces = [working.left, working.right, working.result]
    needless = faces == [tables.card[card].face for card in (left, right, target)] or unwieldy(faces)
    return [as_on_cards(tables, equation), *([] if needless else [worked(working)])]


def picture(canvas: Canvas, sums: Sequence[Sum], box: Box, size: float, role: str = "ink") -> pygame.Surface:
    """Side by side, at this font size or as near to it as the box allows."""
    room = canvas.size(box)

    def set_in(pixels: int) -> pygame.Surface:
        parts = [each.render(canvas.pack, pixels, role) for each in sums]
        line = inks.row(parts, round(pixels * _APART), canvas.pack.colour(role))
        return line.subsurface(0, 0, line.get_bounding_rect().right, line.height)

    def make() -> pygame.Surface:
        line = set_in(canvas.px(size * canvas.pack.measure("text_scale")))
        scale = min(room[0] / line.width, room[1] / line.height)
        return line if scale >= 1 else pygame.transform.smoothscale_by(line, scale)

    return canvas.cached((*sums, room, size, role), make)


def extent(canvas: Canvas, equation: Sum, size: float) -> tuple[float, float]:
    """Its width and height at this font size."""
    free = picture(canvas, [equation], _UNBOUNDED, size)
    return free.width / canvas.scale, free.height / canvas.scale


def draw(
    canvas: Canvas, sums: Sequence[Sum], box: Box, size: float, align: float = 0.5, role: str = "ink"
) -> None:
    if sums:
        canvas.put(picture(canvas, sums, box, size, role), box.at(align, 0.5), (align, 0.5))
        canvas.texts.append(tuple(sums))
