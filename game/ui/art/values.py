"""Sets a card's value in type: stacked fractions, bars over recurring digits, pies, bars, sums and labels."""

import pygame

from game.look.diagrams import diagram
from game.rules.vri.faces import Face, Unit
from game.ui.art.inks import clear, row
from game.ui.art.pack import Pack
from game.ui.art.svg import Size, rasterise

#: The height of a digit, as a share of the font size.
_DIGIT = 0.7
#: A picture with more parts than this cannot be counted, so the fraction is written instead.
_MOST_PARTS = 32
#: How far a value is condensed before it is made smaller, and how far a very long one is in the end.
_NARROW, _NARROWEST = 0.84, 0.64
#: The schools that write a decimal comma also multiply and divide with dots.
_SIGNS_WITH_COMMA = {"×": "·", "÷": ":"}
#: A label of more letters is broken at a space, where it has one.
_SHORT_LABEL = 6


def value(
    pack: Pack, face: Face, pixels: int, role: str, decimal_mark: str, tight: bool = True
) -> pygame.Surface:
    """The value at a font size of `pixels`. Unless it is cut tight, its digits are level with others'."""
    pixels = max(4, pixels)
    if face.label or face.terms:
        parts = [_term(pack, term, pixels, role, decimal_mark) for term in face.terms]
        line = row(parts or [_words(pack, face.label, pixels, role)], round(pixels * 0.14), pack.colour(role))
        return _tight(line) if tight else line
    if face.picture and face.fraction and face.fraction[0] <= face.fraction[1] <= _MOST_PARTS:
        svg, (across, down) = diagram(pack.tables["colours"], face.picture, *face.fraction)
        number = [rasterise(svg, (round(pixels * across), round(pixels * down)))]
    elif face.fraction:
        number = [_fraction(pack, *face.fraction, round(pixels * (0.62 if face.whole else 0.92)), role)]
    else:
        number = []
    if face.whole:
        number.insert(0, _digits(pack, face, pixels, role, decimal_mark))
    if face.unit is not Unit.ONE:
        number.append(_text(pack, face.unit.value, round(pixels * 0.92), role))
    line = row(number, max(1, round(pixels * 0.13)), pack.colour(role))
    return _tight(line) if tight else line.subsurface(0, 0, line.get_bounding_rect().right, line.height)


def fitted(pack: Pack, face: Face, room: Size, pixels: int, role: str, decimal_mark: str) -> pygame.Surface:
    """The value at this font size, or as near to it as the room allows."""
    # Small type is set at twice its size, where the thin strokes and gaps do not round away.
    zoom = 2 if pixels < 40 else 1
    if len(face.label) > _SHORT_LABEL and " " in face.label:
        picture = _two_lines(pack, face.label, pixels * zoom, role)
    else:
        picture = value(pack, face, pixels * zoom, role, decimal_mark)
    width, height = picture.width / zoom, picture.height / zoom
    share = room[0] / width
    condensed = 1 if face.picture else pygame.math.clamp(share + 0.25, _NARROWEST, _NARROW)
    scale = min(1, share / condensed, room[1] / height)
    size = (max(1, min(room[0], round(width * scale))), max(1, round(height * scale)))
    return picture if size == picture.size else pygame.transform.smoothscale(picture, size)


def _tight(picture: pygame.Surface) -> pygame.Surface:
    return picture.subsurface(picture.get_bounding_rect()).copy()


def _text(pack: Pack, text: str, pixels: int, role: str) -> pygame.Surface:
    line = pack.font("value", max(4, pixels)).render(text, True, pack.colour(role))
    return line.subsurface(line.get_bounding_rect())


def _term(pack: Pack, term: str, pixels: int, role: str, decimal_mark: str) -> pygame.Surface:
    if term[0].isdigit():
        return value(pack, Face.parse(term), pixels, role, decimal_mark, tight=False)
    return _text(pack, _SIGNS_WITH_COMMA.get(term, term) if decimal_mark == "," else term, pixels, role)


def _words(pack: Pack, text: str, pixels: int, role: str) -> pygame.Surface:
    """Level with digits, and with room for the ring of an Å and the tail of a g."""
    font, colour = pack.font("value", pixels), pack.colour(role)
    line = font.render(text, True, colour)
    margin, height = round(pixels * 0.28) + 1, round(pixels * _DIGIT)
    baseline, ink = font.baseline(text), line.get_bounding_rect()
    margin = max(margin, baseline - ink.top - height, ink.bottom - baseline)
    words = clear((line.width, height + 2 * margin), colour)
    words.blit(line, (0, margin + height - baseline))
    return words


def _two_lines(pack: Pack, label: str, pixels: int, role: str) -> pygame.Surface:
    spaces = (index for index, letter in enumerate(label) if letter == " ")
    cut = min(spaces, key=lambda index: abs(2 * index + 1 - len(label)))
    upper, lower = (_words(pack, text, pixels, role) for text in (label[:cut], label[cut + 1 :]))
    drop = max(pixels, upper.get_bounding_rect().bottom - lower.get_bounding_rect().top)
    lines = clear((max(upper.width, lower.width), drop + lower.height), pack.colour(role))
    lines.blit(upper, upper.get_rect(midtop=(lines.width // 2, 0)))
    lines.blit(lower, lower.get_rect(midtop=(lines.width // 2, drop)))
    return _tight(lines)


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
