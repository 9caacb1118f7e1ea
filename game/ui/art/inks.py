"""What the faces of both decks share: printed blanks, shapes and fat numerals."""

import math
from functools import lru_cache

import pygame

from game.ui.art.pack import Pack
from game.ui.art.svg import Size

#: A card of this width is printed with the finest grain.
USUAL_WIDTH = 120


@lru_cache(maxsize=32)
def blank(pack: Pack, name: str, size: Size, **values: str) -> pygame.Surface:
    """A card before its number is printed. Shared: copy it before drawing on it."""
    sheet = pack.stretched(name, size, **values)
    # The outline is stamped out last, so that patterns may run over the edge.
    sheet.blit(_die(pack, sheet.size), special_flags=pygame.BLEND_RGBA_MIN)
    return sheet


@lru_cache(maxsize=8)
def _die(pack: Pack, size: Size) -> pygame.Surface:
    die = clear(size, pygame.Color("white"))
    die.blit(pack.stretched("outline", size), special_flags=pygame.BLEND_RGBA_MAX)
    return die


def forget_blanks() -> None:
    blank.cache_clear()
    _die.cache_clear()


def shape(pack: Pack, name: str, pixels: int, ink: str, role: str | None) -> pygame.Surface:
    """A square picture of one shape: in one colour role, or as its ink prints it on paper."""
    fill, edge = (role, role) if role else (f"{ink}_field", f"{ink}_figure")
    return pack.stretched("shape", (pixels, pixels), shape=name, fill=fill, edge=edge)


def clear(size: Size, colour: pygame.Color) -> pygame.Surface:
    """Transparent, but of the colour that will be drawn on it, so that scaling leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((colour.r, colour.g, colour.b, 0))
    return surface


def row(parts: list[pygame.Surface], gap: int, colour: pygame.Color) -> pygame.Surface:
    """The parts side by side, centred on one line."""
    line = clear((sum(part.width + gap for part in parts), max(part.height for part in parts)), colour)
    x = 0
    for part in parts:
        line.blit(part, (x, (line.height - part.height) // 2))
        x += part.width + gap
    return line


def numeral(pack: Pack, text: str, room: Size, role: str) -> pygame.Surface:
    """Digits as tall as the room, condensed if they would be wider."""
    # Twice the size, so that hinting does not make the digits of small cards uneven.
    font = pack.font("numeral", round(room[1] * (2.6 if room[1] < 40 else 1.3)))
    colour = pack.colour(role)
    # Set a little apart, or the slabs of neighbouring digits run together.
    spaced = row([font.render(digit, True, colour) for digit in text], round(font.point_size * 0.03), colour)
    digits = spaced.subsurface(spaced.get_bounding_rect(24))
    width = round(digits.width * room[1] / digits.height)
    return pygame.transform.smoothscale(digits, (max(1, min(width, room[0])), room[1]))


def _recoloured(picture: pygame.Surface, colour: pygame.Color) -> pygame.Surface:
    copy = picture.copy()
    copy.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    copy.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return copy


def emboss(
    card: pygame.Surface, digits: pygame.Surface, at: pygame.Rect, line: pygame.Color, weight: float
) -> None:
    """Prints digits with a key line round them and a block shadow, like a poster's."""
    key = _recoloured(digits, line)
    reach = max(1, round(weight))
    steps = 4 if weight < 1 else min(16, 4 + 4 * reach)
    ring = {
        (round(reach * math.cos(math.tau * n / steps)), round(reach * math.sin(math.tau * n / steps)))
        for n in range(steps)
    }
    drop = max(1, round(weight * 1.8))
    offsets = ring | {(x + drop, y + drop) for x, y in ring if x + y >= 0}
    place = digits.get_rect(center=at.center).move(-(drop // 2), -(drop // 2))
    card.fblits([(key, place.move(offset).topleft) for offset in offsets])
    card.blit(digits, place)


def put(card: pygame.Surface, picture: pygame.Surface, box: pygame.Rect) -> None:
    card.blit(picture, picture.get_rect(center=box.center))
