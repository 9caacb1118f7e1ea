"""The values, suits, cards and sums of Vri Åtter in a line of text."""

from collections.abc import Callable

import pygame

from game.ui.art import inks, values, vri_faces
from game.ui.art.pack import Pack
from game.ui.art.svg import rasterise
from game.ui.drawing.inline.chip import chip
from game.ui.language import decimal_mark, school_sign
from game.words.vri.inline import BECOMES, DIFFERS, EQUALS, GREATER, LESS, Suit, Sum, Value, VriCard

#: A stacked fraction is two lines high, so in a sentence it is set smaller.
_STACKED_SIZE = 0.8
#: Within a sum, as a share of the font size.
_GAP = 0.24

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
    GREATER: "M-7-7L7 0L-7 7",
    BECOMES: "M-10 0H9M3-6L9.5 0L3 6",
}


def _value(value: Value, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    face = value.face
    stacked = any("/" in term for term in face.terms) if face.terms else face.fraction and not face.whole
    size = round(pixels * _STACKED_SIZE) if stacked and not face.label else pixels
    ink = vri_faces.ink_role(value.suit) if value.suit else role
    return values.value(pack, face, size, ink, decimal_mark(), tight=False)


def _suit(named: Suit, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    return chip(pack, pixels, [vri_faces.symbol(pack, named.suit, pixels)])


def _card(card: VriCard, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    value = _value(Value(card.face, card.suit), pack, pixels, role)
    return chip(pack, pixels, [vri_faces.symbol(pack, card.suit, round(pixels * 0.85)), value])


def _sum(equation: Sum, pack: Pack, pixels: int, role: str) -> pygame.Surface:
    parts = [
        _sign(pack, term, pixels, role) if isinstance(term, str) else _value(term, pack, pixels, role)
        for term in equation.terms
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


PAINTERS: dict[type, Callable[..., pygame.Surface]] = {Value: _value, Suit: _suit, VriCard: _card, Sum: _sum}
