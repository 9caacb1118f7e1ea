"""Sets a card's value in type: stacked fractions, bars over recurring digits, pies and bars."""

import math

import pygame

from game.rules.vri.faces import Face, Unit
from game.ui.art.inks import clear
from game.ui.art.pack import Pack
from game.ui.art.svg import Size, rasterise

#: The height of a digit, as a share of the font size.
_DIGIT = 0.7
#: A picture with more parts than this cannot be counted, so the fraction is written instead.
_MOST_PARTS = 32
#: How far a value is condensed before it is made smaller.
_NARROWEST = 0.84


def value(pack: Pack, face: Face, pixels: int, role: str, decimal_mark: str) -> pygame.Surface:
    """The value, cut tight, at a font size of `pixels`."""
    pixels = max(4, pixels)
    if face.picture and face.fraction and face.fraction[0] <= face.fraction[1] <= _MOST_PARTS:
        draw = _pie if face.picture == "pie" else _bar
        number = [draw(pack, *face.fraction, pixels, role)]
    elif face.fraction:
        number = [_fraction(pack, *face.fraction, round(pixels * (0.6 if face.whole else 0.92)), role)]
    else:
        number = []
    if face.whole:
        number.insert(0, _digits(pack, face, pixels, role, decimal_mark))
    if face.unit is not Unit.ONE:
        number.append(_text(pack, face.unit.value, round(pixels * 0.86), role))
    return _tight(_row(number, max(1, round(pixels * 0.11)), pack.colour(role)))


def fitted(pack: Pack, face: Face, room: Size, pixels: int, role: str, decimal_mark: str) -> pygame.Surface:
    """The value at this font size, or as near to it as the room allows."""
    # Small type is set at twice its size, where the thin strokes and gaps do not round away.
    zoom = 2 if pixels < 40 else 1
    picture = value(pack, face, pixels * zoom, role, decimal_mark)
    width, height = picture.width / zoom, picture.height / zoom
    scale = min(1, room[0] / (width * _NARROWEST), room[1] / height)
    size = (max(1, min(room[0], round(width * scale))), max(1, round(height * scale)))
    return picture if size == picture.size else pygame.transform.smoothscale(picture, size)


def _tight(picture: pygame.Surface) -> pygame.Surface:
    return picture.subsurface(picture.get_bounding_rect()).copy()


def _text(pack: Pack, text: str, pixels: int, role: str) -> pygame.Surface:
    line = pack.font("value", max(4, pixels)).render(text, True, pack.colour(role))
    return line.subsurface(line.get_bounding_rect())


def _row(parts: list[pygame.Surface], gap: int, colour: pygame.Color) -> pygame.Surface:
    size = (sum(part.width + gap for part in parts), max(part.height for part in parts))
    row, x = clear(size, colour), 0
    for part in parts:
        row.blit(part, (x, (size[1] - part.height) // 2))
        x += part.width + gap
    return row


def _digits(pack: Pack, face: Face, pixels: int, role: str, decimal_mark: str) -> pygame.Surface:
    """With the digits in the middle of its height, whatever stands above or hangs below them."""
    font, colour = pack.font("value", pixels), pack.colour(role)
    steady = face.whole + (decimal_mark + face.decimals if face.decimals or face.recurring else "")
    line = font.render(steady + face.recurring, True, colour)
    margin, height = round(pixels * 0.22) + 1, round(pixels * _DIGIT)
    ink = line.get_bounding_rect()
    digits = clear((ink.width, height + 2 * margin), colour)
    digits.blit(line, (-ink.left, margin + height - font.get_ascent()))
    if face.recurring:
        left = font.size(steady)[0] - ink.left + round(pixels * 0.03)
        digits.fill(colour, (left, 0, ink.width - left, max(1, round(pixels * 0.1))))
    return digits


def _fraction(pack: Pack, top: int, bottom: int, pixels: int, role: str) -> pygame.Surface:
    above, below = _text(pack, str(top), pixels, role), _text(pack, str(bottom), pixels, role)
    rule, gap = max(1, round(pixels * 0.1)), max(1, round(pixels * 0.11))
    width, half = max(above.width, below.width) + 2 * gap, max(above.height, below.height) + gap
    stack = clear((width, 2 * half + rule), pack.colour(role))
    stack.blit(above, above.get_rect(midbottom=(width // 2, half - gap)))
    stack.fill(pack.colour(role), (0, half, width, rule))
    stack.blit(below, below.get_rect(midtop=(width // 2, half + rule + gap)))
    return stack


def _pie(pack: Pack, shaded: int, parts: int, pixels: int, role: str) -> pygame.Surface:
    def rim(part: float) -> str:
        return f"{47 * math.sin(math.tau * part / parts):.2f} {-47 * math.cos(math.tau * part / parts):.2f}"

    # Two arcs to a slice, so that a half and a whole need no special case.
    arcs = [f"{rim(n)}A47 47 0 0 1 {rim(n + 0.5)}A47 47 0 0 1 {rim(n + 1)}Z" for n in range(parts)]
    slices = [("M0 0L" if parts > 1 else "M") + arc for arc in arcs]
    side = round(pixels * 1.8)
    return _diagram(pack, slices, shaded, "-50 -50 100 100", (side, side), role)


def _bar(pack: Pack, shaded: int, parts: int, pixels: int, role: str) -> pygame.Surface:
    """Like a bar of chocolate: two rows where one would be too finely cut to count."""
    rows = 2 if parts > 6 and parts % 2 == 0 else 1
    width, height = 124 / (parts // rows), 64 / rows
    cells = [
        f"M{n // rows * width:.2f} {n % rows * height}h{width:.2f}v{height}h-{width:.2f}Z"
        for n in range(parts)
    ]
    return _diagram(pack, cells, shaded, "-3 -3 130 70", (round(pixels * 2.6), round(pixels * 1.4)), role)


def _diagram(pack: Pack, parts: list[str], shaded: int, view: str, size: Size, role: str) -> pygame.Surface:
    """Shaded parts are a tint within solid lines, so that they can still be counted."""
    colour = pack.tables["colours"][role]
    paths = "".join(
        f'<path d="{path}" fill-opacity="{0.58 if n < shaded else 0}"/>' for n, path in enumerate(parts)
    )
    pen = f'fill="{colour}" stroke="{colour}" stroke-width="{4 if len(parts) <= 12 else 2}"'
    return rasterise(f'<svg viewBox="{view}"><g {pen} stroke-linejoin="round">{paths}</g></svg>', size)
